import { useMutation } from '@tanstack/react-query';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import type { FormSummary } from '@core/care/forms/contract';
import type { Definition } from '@core/care/forms/definition';
import { importQuestionnaireFile } from '@core/care/forms/import-use-cases';
import { STARTERS } from '@core/care/forms/starters';
import { createForm, listForms } from '@core/care/forms/use-cases';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { FileButton } from '@/components/ui/file-button';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { NotFound } from '@/components/ui/not-found';
import { Notice } from '@/components/ui/notice';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { Settled } from '@/components/ui/settled';
import { errorCause, errorTitle } from '@/hooks/error-message';
import { useOnward } from '@/hooks/onward';
import { useAction, useRead } from '@/hooks/use-cases';
import { EditorPage } from './editor-page';

function describe({ isConsent, isScored, publishedVersion, isExample }: FormSummary): string {
  const sort = isConsent ? 'Consent' : isScored ? 'Scored questionnaire' : 'Questionnaire';
  return [
    sort,
    publishedVersion && `version ${publishedVersion}`,
    isExample && 'an example to be checked',
  ]
    .filter(Boolean)
    .join(', ');
}

function Status({
  form: { isArchived, publishedVersion, hasDraft },
}: {
  form: FormSummary;
}): ReactNode {
  if (isArchived) return <Badge>Archived</Badge>;
  return (
    hasDraft && <Badge tone="info">{publishedVersion ? 'Unpublished changes' : 'Draft'}</Badge>
  );
}

function FormList(): ReactNode {
  const [create, read, onward] = [
    useAction(createForm),
    useAction(importQuestionnaireFile),
    useOnward(),
  ];
  const open = ({ id }: { id: string }): Promise<void> => onward(`/form-builder/${id}`);
  const start = (definition: Definition): Promise<void> =>
    create.mutateAsync({ body: { definition } }).then(open);
  const importing = useMutation({ mutationFn: (file: File) => read.mutateAsync(file).then(open) });
  const actions = (
    <>
      <FileButton
        accept=".json,application/json,application/fhir+json"
        onFile={(file) => importing.isPending || importing.mutate(file)}
      >
        {importing.isPending ? 'Importing…' : 'Import a FHIR Questionnaire'}
      </FileButton>
      <ActionButton variant="primary" action={() => start({ title: 'Untitled form', items: [] })}>
        New form
      </ActionButton>
    </>
  );
  const empty = (
    <EmptyState icon={ClipboardCheck} title="No forms yet">
      Build your own, import one, or start from an example below.
    </EmptyState>
  );
  return (
    <Page narrow title="Forms and consents" back={TO_SETTINGS} actions={actions}>
      {importing.error && (
        <Notice tone="error" title={errorTitle(importing.error, 'This was not imported')}>
          {errorCause(importing.error)}
        </Notice>
      )}
      <Settled>
        <PagedList inCard query={useRead(listForms, { view: 'all' })} empty={empty}>
          {({ data }) => (
            <LinkList>
              {data.map((form) => (
                <LinkRow
                  key={form.id}
                  to={`/form-builder/${form.id}`}
                  detail={describe(form)}
                  trail={<Status form={form} />}
                >
                  <span className="font-medium">{form.title}</span>
                </LinkRow>
              ))}
            </LinkList>
          )}
        </PagedList>
        <Card
          flush
          title="Examples"
          description="Each opens as a draft, for your practice to check before it is used."
        >
          <LinkList>
            {Object.values(STARTERS).map((starter) => (
              <LinkRow
                key={starter.title}
                to={null}
                trail={
                  <ActionButton size="small" action={() => start(starter)}>
                    Start from this<span className="sr-only">: {starter.title}</span>
                  </ActionButton>
                }
              >
                {starter.title}
              </LinkRow>
            ))}
          </LinkList>
        </Card>
      </Settled>
    </Page>
  );
}

export function BuilderRoutes(): ReactNode {
  return (
    <Routes>
      <Route index element={<FormList />} />
      <Route path=":formId" element={<EditorPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
