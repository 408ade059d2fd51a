package demo

import "context"

func (t *Table) Battle(ctx context.Context) (Mail, error) { return Mail{}, nil }
