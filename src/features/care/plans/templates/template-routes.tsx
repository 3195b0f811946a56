import { LayoutTemplate, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, Routes, useParams } from 'react-router-dom';
import { BLANK_SOAP } from '@core/care/notes/note';
import { BLANK_PLAN } from '@core/care/plans/plan';
import { listTemplates } from '@core/care/plans/template-use-cases';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Loaded } from '@/components/ui/loaded';
import { NotFound } from '@/components/ui/not-found';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useRead } from '@/hooks/use-cases';
import { TemplatePage } from './template-page';

const KINDS = { note: 'Note', plan: 'Care plan' };

function TemplateList(): ReactNode {
  const actions = (['note', 'plan'] as const).map((kind) => (
    <ButtonLink key={kind} to={`/templates/new-${kind}`} variant="secondary">
      <Plus size={16} aria-hidden /> {KINDS[kind]} template
    </ButtonLink>
  ));
  return (
    <Page
      narrow
      title="Templates"
      back={TO_SETTINGS}
      description="Starting points for notes and care plans, shared by your practice."
      actions={actions}
    >
      <Loaded query={useRead(listTemplates, {})}>
        {({ data }) => (
          <div className="overflow-clip card">
            {data.length === 0 && (
              <EmptyState icon={LayoutTemplate} title="No templates">
                Write one for a kind of visit that you often see.
              </EmptyState>
            )}
            <LinkList>
              {data.map(({ id, name, kind }) => (
                <LinkRow key={id} to={`/templates/${id}`} trail={<Badge>{KINDS[kind]}</Badge>}>
                  {name}
                </LinkRow>
              ))}
            </LinkList>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function SavedTemplate(): ReactNode {
  const { templateId } = useParams();
  return (
    <Loaded query={useRead(listTemplates, {}, { cache: 'never' })}>
      {({ data }) => {
        const template = data.find(({ id }) => id === templateId);
        return template ? (
          <TemplatePage key={template.id} templateId={template.id} template={template} />
        ) : (
          <NotFound />
        );
      }}
    </Loaded>
  );
}

export function TemplateRoutes(): ReactNode {
  return (
    <Routes>
      <Route index element={<TemplateList />} />
      <Route
        path="new-note"
        element={<TemplatePage template={{ kind: 'note', name: '', content: BLANK_SOAP }} />}
      />
      <Route
        path="new-plan"
        element={<TemplatePage template={{ kind: 'plan', name: '', content: BLANK_PLAN }} />}
      />
      <Route path=":templateId" element={<SavedTemplate />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
