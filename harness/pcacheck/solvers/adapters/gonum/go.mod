module adapter

go 1.25.9

require gonum.org/v1/gonum v0.18.0
