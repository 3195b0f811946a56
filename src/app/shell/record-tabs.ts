import { useLocation } from 'react-router-dom';
import { RECORD_GROUPS, type RecordGroup } from '@/components/slices/groups';
import { useDeclared } from '@/components/slices/slices';
import { useIsForAnother } from '@/hooks/acting-for';
import { useSession } from '@/hooks/session';

interface RecordPart {
  to: string;
  label: string;
  keywords?: string;
  isOpen: boolean;
}

/** It leads to its first part. */
export interface RecordTab extends RecordGroup {
  to: string;
  isOpen: boolean;
  parts: RecordPart[];
}

/** The longest address wins, since one screen's address may lie under another's. */
export function closestTo<Entry extends { to: string }>(
  pathname: string,
  entries: Entry[],
): Entry | undefined {
  return entries
    .filter(({ to }) => pathname === to || pathname.startsWith(`${to}/`))
    .sort((a, b) => b.to.length - a.to.length)[0];
}

/** The groups of a record in which this person may open something. `base` is a chart's address. */
export function useRecordTabs(base = ''): RecordTab[] {
  const [isOwn, isForAnother] = [useSession().context.kind === 'patient', useIsForAnother()];
  const declared = useDeclared('tabs').map((part) => ({ ...part, to: base + part.to }));
  const open = closestTo(useLocation().pathname, declared);
  const nameOf = (named: Pick<RecordGroup, 'label' | 'ownLabel' | 'proxyLabel'>): string =>
    (isForAnother && named.proxyLabel) || (isOwn && named.ownLabel) || named.label;

  return Object.entries(RECORD_GROUPS).flatMap(([code, group]) => {
    const parts = declared
      .filter(({ under }) => under === code)
      .map((part) => ({ ...part, label: nameOf(part), isOpen: part === open }));
    const to = parts[0]?.to;
    return to ? [{ ...group, label: nameOf(group), to, isOpen: open?.under === code, parts }] : [];
  });
}
