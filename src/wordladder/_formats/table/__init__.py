"""The one reader of tables. Text, workbooks and JSON become rows, and a schema names the cells."""
