import { ClipboardCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { actingFor } from '@core/account/sessions/session';
import { describeFiller } from '@core/care/forms/describe';
import type { FormRequest } from '@core/care/forms/request-contract';
import { cancelFormRequest, listFormRequests, listFormResponses } from '@core/care/forms/use-cases';
import { countOf, formatDate } from '@core/time/format';
import { useMayWrite } from '@/components/care/may-write';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { EmptyState } from '@/components/ui/empty-state';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters } from '@/hooks/address-filters';
import { useRecord } from '@/hooks/record';
import { useRight, useSession } from '@/hooks/session';
import { useAction, useRead } from '@/hooks/use-cases';
import { HandOverDialog } from './hand-over-dialog';
import { Outcome } from './outcome';
import { ChooseDialog, SendDialog } from './send-dialog';

const DIALOGS = { send: SendDialog, choose: ChooseDialog, 'hand-over': HandOverDialog };

function describeRequest({ sentAt, sendOn, everyDays, until, appointmentId }: FormRequest): string {
  if (sentAt) return `Asked for on ${formatDate(sendOn)}${appointmentId ? ', with a visit' : ''}`;
  const again =
    everyDays &&
    `then every ${countOf(everyDays, 'day')}${until ? ` until ${formatDate(until)}` : ''}`;
  return [`Goes out on ${formatDate(sendOn)}`, again, appointmentId && 'before a visit']
    .filter(Boolean)
    .join(', ');
}

function RequestRow({ request, maySend }: { request: FormRequest; maySend: boolean }): ReactNode {
  const [{ patientId, isOwn, pathTo }, mayWrite, cancel] = [
    useRecord(),
    useMayWrite(),
    useAction(cancelFormRequest),
  ];
  const { id, formId, title, sentAt, isStarted, everyDays, practiceName } = request;
  const question = {
    title: `Stop asking for ${title}?`,
    description:
      !sentAt && everyDays
        ? 'This ends its schedule.'
        : 'It leaves the patient’s list, and no reminder is sent.',
    confirmLabel: 'Stop asking',
    cancelLabel: 'Keep it',
    onConfirm: () => cancel.mutateAsync({ patientId, formRequestId: id }),
  };
  return (
    <LinkRow
      to={sentAt && (isOwn || mayWrite) ? pathTo(`/forms/fill/${formId}`) : null}
      detail={isOwn ? `${practiceName}. ${describeRequest(request)}` : describeRequest(request)}
      trail={sentAt ? isStarted && <Badge tone="info">Started</Badge> : <Badge>Planned</Badge>}
      action={
        maySend && (
          <ConfirmButton variant="quiet" size="small" question={question}>
            Stop asking<span className="sr-only"> for {title}</span>
          </ConfirmButton>
        )
      }
    >
      <span className="font-medium">{title}</span>
    </LinkRow>
  );
}

function Answered(): ReactNode {
  const [{ patientId, pathTo }, { page }] = [useRecord(), useAddressFilters()];
  const isProxy = Boolean(actingFor(useSession().context));
  const empty = (
    <EmptyState icon={ClipboardCheck} title="Nothing yet">
      {isProxy
        ? 'Forms that a guardian or carer fills in or signs are kept here. Other answers are private.'
        : 'Answered forms and signed consents are kept here.'}
    </EmptyState>
  );
  return (
    <Card flush title="Answered and signed">
      <PagedList
        query={useRead(listFormResponses, { patientId, page }, { keepPrevious: true })}
        empty={empty}
      >
        {({ data }) => (
          <LinkList>
            {data.map((response) => (
              <LinkRow
                key={response.id}
                to={pathTo(`/forms/responses/${response.id}`)}
                detail={`${formatDate(response.date)} · ${describeFiller(response.filledBy)}`}
                trail={<Outcome response={response} />}
              >
                <span className="font-medium">{response.title}</span>
              </LinkRow>
            ))}
          </LinkList>
        )}
      </PagedList>
    </Card>
  );
}

export function FormsPage(): ReactNode {
  const [{ patientId, isOwn, isReadOnly }, mayWrite] = [useRecord(), useMayWrite()];
  const [maySend, seesCharts] = [useRight('edit-patients') && !isReadOnly, useRight('view-charts')];
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Open = dialog && DIALOGS[dialog];
  const requests = useRead(listFormRequests, { patientId });
  const actions = (
    <>
      {mayWrite && (
        <Button variant="secondary" onClick={() => setDialog('choose')}>
          Fill in a form
        </Button>
      )}
      {maySend && <Button onClick={() => setDialog('send')}>Send forms</Button>}
    </>
  );
  const handOver = maySend && requests.data?.data.some(({ sentAt }) => sentAt) && (
    <Button variant="secondary" size="small" onClick={() => setDialog('hand-over')}>
      Show a QR code
    </Button>
  );
  return (
    <Page narrow title="Forms" actions={!isOwn && actions}>
      <Settled>
        <Card flush title="To fill in" action={handOver}>
          <Loaded query={requests}>
            {({ data }) =>
              data.length === 0 ? (
                <p className="px-4 py-3 text-muted sm:px-6">No form is waiting.</p>
              ) : (
                <LinkList>
                  {data.map((request) => (
                    <RequestRow key={request.id} request={request} maySend={maySend} />
                  ))}
                </LinkList>
              )
            }
          </Loaded>
        </Card>
        {(isOwn || seesCharts) && <Answered />}
      </Settled>
      {Open && <Open onClose={() => setDialog(null)} />}
    </Page>
  );
}
