import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';

/** A link that its whole table row or list item answers to. Other controls in the row need `relative`. */
export function RowLink(link: LinkProps): ReactNode {
  return (
    <Link
      {...link}
      data-row-link
      className="font-medium wrap-anywhere text-navy after:absolute after:inset-0 hover:underline"
    />
  );
}
