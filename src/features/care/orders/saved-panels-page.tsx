import { Plus, TestTubes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listSavedPanels } from '@core/care/orders/use-cases';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { PagedList } from '@/components/ui/paged-list';
import { useRead } from '@/hooks/use-cases';
import { PanelDialog, type PanelSeed } from './panel-dialog';

export function SavedPanelsPage(): ReactNode {
  const [editing, setEditing] = useState<PanelSeed | null>(null);
  const add = (
    <Button onClick={() => setEditing({ name: '', tests: [] })}>
      <Plus size={16} aria-hidden /> New panel
    </Button>
  );
  const none = (
    <EmptyState icon={TestTubes} title="No saved panels">
      Save the tests that you often order together.
    </EmptyState>
  );
  return (
    <Page
      narrow
      title="Saved panels"
      back={TO_SETTINGS}
      description="Sets of tests, shared by your practice."
      actions={add}
    >
      <PagedList inCard query={useRead(listSavedPanels, {})} empty={none}>
        {({ data }) => (
          <LinkList>
            {data.map((panel) => (
              <LinkRow
                key={panel.id}
                to={null}
                detail={panel.tests.join(', ')}
                trail={
                  <Button variant="quiet" size="small" onClick={() => setEditing(panel)}>
                    Change<span className="sr-only"> {panel.name}</span>
                  </Button>
                }
              >
                {panel.name}
              </LinkRow>
            ))}
          </LinkList>
        )}
      </PagedList>
      {editing && <PanelDialog panel={editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}
