import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { describeFiller, describeScore } from '@core/care/forms/describe';
import { evaluate } from '@core/care/forms/evaluate';
import { CONSENT_STATUSES, type FormResponse } from '@core/care/forms/response-contract';
import {
  deleteFormResponse,
  getFormResponse,
  getResponsePdf,
  markAlertSeen,
  withdrawConsent,
} from '@core/care/forms/use-cases';
import { RELATIONS } from '@core/care/forms/values';
import { formatInstant } from '@core/time/format';
import { useMayWrite } from '@/components/care/may-write';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton, ConfirmDialog } from '@/components/ui/confirm';
import { Detail, Details } from '@/components/ui/details';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { download } from '@/hooks/download';
import { useLeave } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useAction, useRead, useUseCase } from '@/hooks/use-cases';
import { UrgentHelp } from '../fill/places';
import { AnswerList } from './answer-list';

interface Shown {
  response: FormResponse;
}

function AlertNotice({
  response: { id, alerts, alertSeen, urgentHelp, practiceName },
}: Shown): ReactNode {
  const [{ patientId, isOwn }, mayMark, mark] = [
    useRecord(),
    useRight('edit-charts'),
    useAction(markAlertSeen),
  ];
  if (!urgentHelp) return null;
  if (isOwn) return <UrgentHelp text={urgentHelp}>{practiceName} has been told.</UrgentHelp>;
  const takeUp = (
    <ActionButton action={() => mark.mutateAsync({ patientId, responseId: id })}>
      I will take this up
    </ActionButton>
  );
  return (
    <Notice
      tone={alertSeen ? 'warning' : 'error'}
      title={
        alertSeen
          ? `Alert taken up by ${alertSeen.by}, ${formatInstant(alertSeen.at)}`
          : 'This needs attention now'
      }
      action={!alertSeen && mayMark && takeUp}
    >
      {alerts.map(({ question, answer }, index) => (
        <p key={index}>
          {question} <strong className="font-medium">{answer}</strong>
        </p>
      ))}
    </Notice>
  );
}

function WithdrawButton({ response }: Shown): ReactNode {
  const [{ patientId, isOwn }, withdraw] = [useRecord(), useAction(withdrawConsent)];
  const [reason, setReason] = useState<string | null>(null);
  return (
    <>
      <Button variant="secondary" onClick={() => setReason('')}>
        Withdraw
      </Button>
      {reason !== null && (
        <ConfirmDialog
          destructive
          title={isOwn ? 'Withdraw this consent?' : 'Record that this consent is withdrawn?'}
          description={`It ends from now on, and ${response.practiceName} is told. The signed form stays on record, and a new one can be signed later.`}
          confirmLabel="Withdraw"
          onConfirm={() =>
            withdraw.mutateAsync({ patientId, responseId: response.id, body: { reason } })
          }
          onClose={() => setReason(null)}
        >
          <label className="grid gap-1.5 font-medium">
            Reason, if any
            <input
              value={reason}
              maxLength={255}
              onChange={({ target }) => setReason(target.value)}
              className="control w-full font-normal"
            />
          </label>
        </ConfirmDialog>
      )}
    </>
  );
}

function Actions({ response }: Shown): ReactNode {
  const [{ patientId, isOwn, pathTo }, mayWrite, leave] = [useRecord(), useMayWrite(), useLeave()];
  const [readPdf, remove] = [useUseCase(getResponsePdf), useUseCase(deleteFormResponse)];
  const { id: responseId, consent, title, date } = response;
  const question = {
    title: 'Mark these answers as entered in error?',
    description: 'They leave the chart and its trends, for you and for the patient.',
    confirmLabel: 'Mark as an error',
    destructive: true,
    onConfirm: () => remove({ patientId, responseId }).then(() => leave(pathTo('/forms'))),
  };
  return (
    <>
      <ActionButton
        action={async () =>
          download(await readPdf({ patientId, responseId }), `${title} ${date}.pdf`)
        }
      >
        Download PDF
      </ActionButton>
      {consent?.status === 'standing' && (isOwn || mayWrite) && (
        <WithdrawButton response={response} />
      )}
      {!consent && mayWrite && <ConfirmButton question={question}>Entered in error</ConfirmButton>}
    </>
  );
}

function Facts({ response }: Shown): ReactNode {
  const { pathTo } = useRecord();
  const { consent, isScored, score, subscales, createdAt, filledBy, formId } = response;
  const { withdrawn, expiresAt } = consent ?? {};
  const trend = (
    <Link to={pathTo(`/forms/trends/${formId}`)} className="link">
      Trend
    </Link>
  );
  return (
    <Details>
      {isScored && (
        <Detail label="Score" action={trend}>
          <span className="text-base font-medium">{describeScore(response)}</span>
          {score === null && (
            <span className="block text-muted">
              Not every scored question has an answer that counts.
            </span>
          )}
        </Detail>
      )}
      {isScored &&
        subscales.map((each) => (
          <Detail key={each.linkId} label={each.name}>
            {describeScore(each)}
          </Detail>
        ))}
      {consent && (
        <Detail label="Status">
          <span className="font-medium">{CONSENT_STATUSES[consent.status]}</span>
          {withdrawn &&
            ` by ${withdrawn.by}, ${formatInstant(withdrawn.at)}\n${withdrawn.reason ?? ''}`}
        </Detail>
      )}
      {consent && (
        <Detail label="Signed by">
          <bdi>{consent.signer}</bdi> ({RELATIONS[consent.relation].toLowerCase()})
        </Detail>
      )}
      <Detail label={consent ? 'Signed on' : 'Sent on'}>{formatInstant(createdAt)}</Detail>
      {expiresAt && !withdrawn && <Detail label="Valid until">{formatInstant(expiresAt)}</Detail>}
      <Detail label="Filled in by">{describeFiller(filledBy)}</Detail>
    </Details>
  );
}

export function ResponsePage(): ReactNode {
  const [{ patientId, pathTo }, { responseId = '' }] = [useRecord(), useParams()];
  return (
    <Loaded query={useRead(getFormResponse, { patientId, responseId })}>
      {(response) => {
        const { title, practiceName, formVersion, definition, answers, consent } = response;
        return (
          <Page
            narrow
            title={title}
            description={`${practiceName}, version ${formVersion}`}
            back={{ to: pathTo('/forms'), label: 'Forms' }}
            actions={<Actions response={response} />}
          >
            <AlertNotice response={response} />
            <div className="card">
              <Facts response={response} />
            </div>
            <Card
              flush
              title={consent ? 'What was signed' : 'Answers'}
              description={definition.introduction}
            >
              <div className="divide-y wrap-anywhere">
                <AnswerList responseId={responseId} places={evaluate(definition, answers).places} />
                {definition.credit && (
                  <p className="px-4 py-2.5 text-xs text-muted sm:px-6">{definition.credit}</p>
                )}
              </div>
            </Card>
          </Page>
        );
      }}
    </Loaded>
  );
}
