import { useState, type ReactNode } from 'react';
import { offsetOf, toPage } from '@core/contract/paging';
import { Pager } from './pager';
import { Table, type Column } from './table';

interface PagedTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  pageSize: number;
  under?: (row: Row) => ReactNode;
}

/** For rows that are all in memory already, such as a file's preview. */
export function PagedTable<Row>({
  label,
  columns,
  rows,
  pageSize,
  under,
}: PagedTableProps<Row>): ReactNode {
  const [wanted, setPage] = useState(1);
  const request = {
    page: Math.max(1, Math.min(wanted, Math.ceil(rows.length / pageSize))),
    pageSize,
  };
  const start = offsetOf(request);
  const page = toPage(rows.slice(start, start + pageSize), rows.length, request);
  return (
    <>
      <Table
        label={label}
        columns={columns}
        rows={page.data}
        under={under}
        rowKey={(_, index) => start + index}
      />
      <Pager of={page} onPage={setPage} />
    </>
  );
}
