import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ApiKey } from '@core/practice/details/api-key-contract';
import { listApiKeys, revokeApiKey } from '@core/practice/details/api-key-use-cases';
import { formatDayOf, formatInstant } from '@core/time/format';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { Detail, Details } from '@/components/ui/details';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useAction, useRead } from '@/hooks/use-cases';
import { IssueDialog } from './issue-dialog';

function KeyRow({ apiKey, mayManage }: { apiKey: ApiKey; mayManage: boolean }): ReactNode {
  const { id, name, ending, issuedByName, createdAt, lastUsedAt } = apiKey;
  const revoke = useAction(revokeApiKey);
  return (
    <li className="flex items-center gap-3 p-4 sm:px-6">
      <div className="min-w-0 grow space-y-0.5">
        <p className="font-medium">{name}</p>
        <p className="text-muted">
          Ends in <code>{ending}</code> · Issued by {issuedByName} on {formatDayOf(createdAt)}
        </p>
        <p className="text-muted">
          {lastUsedAt ? `Last used ${formatInstant(lastUsedAt)}` : 'Never used'}
        </p>
      </div>
      {mayManage && (
        <ConfirmButton
          size="small"
          aria-label={`Revoke ${name}`}
          question={{
            title: `Revoke ${name}?`,
            description:
              'Whatever uses this key is refused from its next request. This cannot be undone.',
            confirmLabel: 'Revoke key',
            destructive: true,
            onConfirm: () => revoke.mutateAsync({ apiKeyId: id }),
          }}
        >
          Revoke
        </ConfirmButton>
      )}
    </li>
  );
}

export function ApiKeysPage(): ReactNode {
  const query = useRead(listApiKeys, {});
  const [isIssuing, setIssuing] = useState(false);
  const issue = (
    <Button size="small" onClick={() => setIssuing(true)}>
      <Plus size={16} aria-hidden /> Issue a key
    </Button>
  );
  return (
    <Page
      narrow
      title="API keys"
      description="Let other software read your practice’s records, in the FHIR R4 standard."
      back={TO_SETTINGS}
    >
      <Loaded query={query}>
        {({ data, mayManage, baseUrl }) => (
          <>
            <Card
              flush
              title="Keys"
              description={mayManage ? null : 'Only an Owner can issue or revoke one.'}
              action={mayManage && issue}
            >
              {data.length === 0 ? (
                <EmptyState icon={KeyRound} title="No keys">
                  No other software can read your records.
                </EmptyState>
              ) : (
                <ul className="divide-y">
                  {data.map((apiKey) => (
                    <KeyRow key={apiKey.id} apiKey={apiKey} mayManage={mayManage} />
                  ))}
                </ul>
              )}
            </Card>
            <Card flush title="Connecting">
              <Details>
                <Detail label="Address">
                  <code className="break-all select-all">{baseUrl}</code>
                </Detail>
                <Detail label="Header">
                  <code>Authorization: Bearer KEY</code>
                </Detail>
                <Detail label="Reads">
                  Charts, signed notes, published plans and visits. Every read is logged.
                </Detail>
                <Detail label="Cannot">
                  Change anything, read messages, or see what a patient withholds.
                </Detail>
                <Detail label="Calls">
                  <a
                    href={new URL('/api/docs#/FHIR', baseUrl || location.origin).href}
                    className="link"
                  >
                    API reference
                  </a>
                </Detail>
              </Details>
            </Card>
          </>
        )}
      </Loaded>
      {isIssuing && <IssueDialog onClose={() => setIssuing(false)} />}
    </Page>
  );
}
