import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { searchName } from '@core/chart/cohorts/contract';
import type { Search } from '@core/chart/cohorts/criteria';
import { deleteSavedSearch, listSavedSearches, saveSearch } from '@core/chart/cohorts/use-cases';
import { isSameAnswer } from '@core/editing/same-answer';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ConfirmButton } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { useAction, useRead } from '@/hooks/use-cases';

const nameForm = z.object({ name: searchName });

function SaveDialog({ search, onClose }: { search: Search; onClose: () => void }): ReactNode {
  const [form, save] = [
    useKeptForm(nameForm, { name: '' }, { name: 'save' }),
    useAction(saveSearch),
  ];
  return (
    <Dialog
      title="Save this search"
      description="Colleagues whose role allows its conditions can use it too. It finds its patients afresh each time."
      onClose={onClose}
    >
      <Form
        form={form}
        onSubmit={({ name }) => save.mutateAsync({ body: { name, search } }).then(onClose)}
      >
        <TextField control={form.control} name="name" label="Name" />
        <FormActions submit="Save" cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function SaveButton({ search }: { search: Search }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        Save search
      </Button>
      {isOpen && <SaveDialog search={search} onClose={() => setOpen(false)} />}
    </>
  );
}

export function SavedSearches({
  current,
  onChoose,
}: {
  current: Search;
  onChoose: (search: Search) => void;
}): ReactNode {
  const [saved, remove] = [useRead(listSavedSearches, {}), useAction(deleteSavedSearch)];
  return (
    <Card title="Saved searches">
      <Loaded query={saved}>
        {({ data }) =>
          data.length === 0 ? (
            <p className="text-muted">A search that you save appears here.</p>
          ) : (
            <ul className="max-h-56 overflow-y-auto">
              {data.map(({ id, name, search, authorName }) => (
                <li key={id} className="flex items-center justify-between gap-2">
                  <button
                    type="button"
                    aria-current={isSameAnswer(search, current)}
                    onClick={() => onChoose(search)}
                    className="min-h-9 min-w-0 text-left wrap-anywhere text-navy hover:underline aria-[current=true]:font-bold"
                  >
                    {name}
                  </button>
                  <ConfirmButton
                    variant="quiet"
                    size="icon"
                    aria-label={`Delete ${name}`}
                    question={{
                      title: `Delete ${name}?`,
                      description: `${authorName} saved it for the whole practice.`,
                      confirmLabel: 'Delete search',
                      destructive: true,
                      onConfirm: () => remove.mutateAsync({ savedSearchId: id }),
                    }}
                  >
                    <Trash2 size={16} aria-hidden />
                  </ConfirmButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
