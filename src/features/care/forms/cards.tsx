import type { ReactNode } from 'react';
import { describeAnswered } from '@core/care/forms/progress';
import { listFormAlerts, listFormRequests, listFormResponses } from '@core/care/forms/use-cases';
import { countOf, formatDate, formatInstant } from '@core/time/format';
import { InboxPart, ROWS_A_PART } from '@/components/care/inbox-part';
import { BriefGroup, ChangeGroup, ChangeLine, useChanges } from '@/components/clinical/changes';
import { DeskRow } from '@/components/clinical/desk-row';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Notice } from '@/components/ui/notice';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';

export function OwedNotice(): ReactNode {
  const owed = useRead(listFormRequests, { patientId: useRecord().patientId }).data?.data ?? [];
  const [first] = owed;
  if (!first) return null;
  return (
    <Notice
      tone="info"
      title={`${countOf(owed.length, 'form')} to fill in`}
      action={
        <ButtonLink to={owed.length === 1 ? `/forms/fill/${first.formId}` : '/forms'} size="small">
          Fill in
        </ButtonLink>
      }
    >
      {new Intl.ListFormat('en').format(owed.map(({ title }) => title))}
    </Notice>
  );
}

export function OwedRow(): ReactNode {
  const requests = useRead(listFormRequests, { patientId: useRecord().patientId });
  return (
    <DeskRow label="Forms" to="/forms" query={requests}>
      {({ data }) => {
        const owed = data.filter(({ sentAt }) => sentAt).length;
        return owed > 0 ? `Owes ${countOf(owed, 'form')}` : 'None to fill in';
      }}
    </DeskRow>
  );
}

/** Takes no room on a summary unless an alert waits. */
export function ChartAlerts(): ReactNode {
  const { patientId, pathTo } = useRecord();
  return useRead(listFormResponses, { patientId, view: 'alerts' }).data?.data.map(
    ({ id, title, date, alerts }) => (
      <Notice
        key={id}
        tone="error"
        title={`${title}, ${formatDate(date)}: an answer needs attention`}
        action={
          <ButtonLink to={pathTo(`/forms/responses/${id}`)} size="small" variant="secondary">
            Open
          </ButtonLink>
        }
      >
        {alerts.map(({ question, answer }) => `${question} ${answer}.`).join(' ')}
      </Notice>
    ),
  );
}

export function FormChanges(): ReactNode {
  const { forms } = useChanges().changes;
  const lines = forms.map((form) => (
    <ChangeLine
      key={form.id}
      name={form.title}
      screen={`/forms/responses/${form.id}`}
      figure={
        <>
          {form.alerts.length > 0 && <Badge tone="danger">Alert</Badge>}
          {describeAnswered(form)}
        </>
      }
    />
  ));
  const isWeighty = forms.map(
    ({ isScored, alerts, consent }) => isScored || alerts.length > 0 || Boolean(consent?.withdrawn),
  );
  const rest = lines.filter((_, at) => !isWeighty[at]);
  const folded = { summary: `${countOf(rest.length, 'form')} signed or answered`, lines: rest };
  if (!isWeighty.includes(true)) return <BriefGroup {...folded} />;
  return (
    <ChangeGroup title="Forms" lines={lines.filter((_, at) => isWeighty[at])} folded={folded} />
  );
}

export function AlertsPart(): ReactNode {
  return (
    <InboxPart
      title="Answers that need attention"
      list={listFormAlerts}
      input={(page) => ({ page, pageSize: ROWS_A_PART })}
    >
      {({ data }) => (
        <LinkList>
          {data.map(({ id, patient, title, createdAt, alerts }) => (
            <LinkRow
              key={id}
              to={`/patients/${patient.id}/forms/responses/${id}`}
              detail={`${title}, ${formatInstant(createdAt)}`}
              trail={<Badge tone="critical">Alert</Badge>}
            >
              <span className="font-medium">{patient.name}</span>
              <span className="block">
                {alerts.map(({ question, answer }) => `${question} ${answer}.`).join(' ')}
              </span>
            </LinkRow>
          ))}
        </LinkList>
      )}
    </InboxPart>
  );
}
