import { useState, type ReactNode } from 'react';
import { codesOf, type Options } from '@core/rules/choice';
import { SelectFilter } from '@/components/ui/filters';

interface MappedColumn<Role> {
  heading: string;
  example: string;
  role: Role;
}

interface ColumnMapProps<Role extends string, Column> {
  /** Given while the file cannot be read without it. */
  question: string | false;
  columns: Column[];
  roles: Options<Role>;
  /** The roles of columns that are not imported. */
  unread: NoInfer<Role>[];
  onChoose: (column: Column, role: Role) => void;
}

const FEW_HEADINGS = 6;

/** What each of a table's columns was taken to hold, for a person to change. */
export function ColumnMap<Role extends string, Column extends MappedColumn<Role>>({
  question,
  columns,
  roles,
  unread,
  onChoose,
}: ColumnMapProps<Role, Column>): ReactNode {
  const [startsOpen] = useState(Boolean(question));
  if (columns.length === 0) return null;
  const left = columns.filter(({ role }) => unread.includes(role)).map(({ heading }) => heading);
  return (
    <details open={startsOpen} className="card px-4 sm:px-6">
      <summary className="py-3">
        <span className="font-medium">{question || 'Columns'}</span>
        {!question && left.length > 0 && (
          <span className="text-muted">
            {' '}
            · Not imported: {left.slice(0, FEW_HEADINGS).join(', ')}
            {left.length > FEW_HEADINGS && ` and ${left.length - FEW_HEADINGS} more`}
          </span>
        )}
      </summary>
      <div className="grid grid-cols-1 gap-4 pb-4 sm:grid-cols-2 lg:grid-cols-3">
        {columns.map((column, index) => (
          <div key={index} className="min-w-0 space-y-1">
            <SelectFilter
              label={column.heading}
              options={roles}
              value={column.role}
              onChange={(chosen) =>
                onChoose(column, codesOf(roles).find((code) => code === chosen) ?? column.role)
              }
            />
            <p className="truncate text-xs text-muted">
              {column.example && `Such as ${column.example}`}
            </p>
          </div>
        ))}
      </div>
    </details>
  );
}
