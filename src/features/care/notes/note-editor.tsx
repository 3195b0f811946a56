import { Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Note } from '@core/care/notes/contract';
import { appended, noteContent, SOAP, type Soap } from '@core/care/notes/note';
import { discardNote, editNote, getNote } from '@core/care/notes/use-cases';
import { finishVisit, getVisitLines } from '@core/chart/visit/use-cases';
import { codesOf } from '@core/rules/choice';
import { formatDate } from '@core/time/format';
import { DraftForm } from '@/components/care/draft-form';
import type { ClashRules } from '@/components/care/save-status';
import { TemplateMenu } from '@/components/care/template-menu';
import { DateField, TextAreaField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import type { VisitTool } from '@/components/slices/slice';
import { Cards, useDeclared } from '@/components/slices/slices';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { useRecord } from '@/hooks/record';
import { useAction, useRead, useUseCase } from '@/hooks/use-cases';
import { InsertSummary } from './insert-summary';
import { SignDialog } from './sign-dialog';
import { ToolPanel } from './visit-tools';

const CLASHES: ClashRules<Note['content']> = {
  labels: { ...SOAP, date: 'the date' },
  describe: (field, values) => values[field] ?? '',
  join: (field, mine, theirs) => (field === 'date' ? null : appended(theirs[field], mine[field])),
};

interface OpenTool {
  tool: VisitTool;
  turn: number;
  opener: HTMLElement;
}

/** The visit screen: the note, and beside it the editors and what a clinician looks at while writing. */
export function NoteEditor({ note }: { note: Note }): ReactNode {
  const { patientId, pathTo, may } = useRecord();
  const [edit, load, discard] = [
    useUseCase(editNote),
    useUseCase(getNote),
    useUseCase(discardNote),
  ];
  const finishing = useAction(finishVisit);
  const ids = { patientId, noteId: note.id };
  const form = useZodForm(noteContent, note.content);
  const entered = useRead(getVisitLines, ids);
  const tools = useDeclared('visitTools').filter(({ writes }) => !writes || may('write', writes));
  // Each stays open until it is saved or closed, so that going to another loses nothing.
  const [open, setOpen] = useState<OpenTool[]>([]);
  const turns = useRef(0);
  const isVisit = note.appointmentId !== null;

  const { setFocus } = form;
  useEffect(() => {
    // Not on a touch screen, whose keyboard would cover the page. In a frame, since the shell first focuses the page.
    const frame = requestAnimationFrame(
      () => matchMedia('(pointer: fine)').matches && setFocus('subjective'),
    );
    return () => cancelAnimationFrame(frame);
  }, [setFocus]);

  function append(texts: Partial<Soap>): void {
    for (const section of codesOf(SOAP)) {
      const text = texts[section];
      if (text) form.setValue(section, appended(form.getValues(section), text));
    }
  }

  function show(tool: VisitTool, opener: HTMLElement): void {
    const shown = { tool, opener, turn: ++turns.current };
    setOpen(
      open.some((each) => each.tool === tool)
        ? open.map((each) => (each.tool === tool ? shown : each))
        : [shown, ...open],
    );
  }

  function close({ tool, opener }: OpenTool, hasMovedOn: boolean): void {
    if (!hasMovedOn) opener.focus();
    setOpen((all) => all.filter((each) => each.tool !== tool));
  }

  const actions = (
    <>
      <TemplateMenu
        kind="note"
        onChoose={(template) => template.kind === 'note' && append(template.content)}
      />
      <InsertSummary onText={(objective) => append({ objective })} />
    </>
  );
  return (
    <Page
      title={isVisit ? `Visit of ${formatDate(note.content.date)}` : 'Draft note'}
      actions={actions}
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <DraftForm
          form={form}
          draft={{
            id: note.id,
            shape: noteContent.shape,
            stored: note,
            send: (body) => edit({ ...ids, body }),
            load: () => load(ids),
          }}
          clashes={CLASHES}
          discard={() => discard(ids)}
          leaveTo={pathTo('/notes')}
          submit="Sign"
          ask={({ finish, close: onClose }) => (
            <SignDialog
              lines={entered.data?.data ?? []}
              plan={form.getValues('plan')}
              sendsPlan={isVisit && entered.data?.isLatest === true}
              unfinished={open.map(({ tool }) => tool.label)}
              onSign={(signing) =>
                finish((version) =>
                  finishing.mutateAsync(
                    { ...ids, body: { version, ...signing } },
                    { onError: () => void entered.refetch() },
                  ),
                )
              }
              onClose={onClose}
            />
          )}
        >
          <div className="grid grid-cols-1 gap-4 card p-4">
            {!isVisit && <DateField control={form.control} name="date" label="Date of visit" />}
            {codesOf(SOAP).map((section) => (
              <div key={section} className="relative grid grid-cols-1 gap-1.5">
                <TextAreaField
                  control={form.control}
                  name={section}
                  label={SOAP[section]}
                  hint={
                    isVisit && section === 'plan'
                      ? 'The patient reads this in their care plan.'
                      : undefined
                  }
                />
                <ul
                  aria-label={`Entered under ${SOAP[section]}`}
                  className="space-y-1 border-l-2 border-navy pl-3 wrap-anywhere empty:hidden"
                >
                  {entered.data?.data.map(
                    (line, index) => line.section === section && <li key={index}>{line.text}</li>,
                  )}
                </ul>
                <div className="flex flex-wrap sm:absolute sm:-top-2 sm:-right-2">
                  {tools
                    .filter((tool) => tool.section === section)
                    .map((tool) => (
                      <Button
                        key={tool.label}
                        variant="quiet"
                        size="small"
                        aria-expanded={open.some((each) => each.tool === tool)}
                        onClick={({ currentTarget }) => show(tool, currentTarget)}
                      >
                        <Plus size={14} aria-hidden /> {tool.label}
                      </Button>
                    ))}
                </div>
              </div>
            ))}
            {entered.isError && <Loaded query={entered}>{() => null}</Loaded>}
          </div>
        </DraftForm>
        <section
          aria-label="Beside the note"
          tabIndex={0}
          className="dense min-w-0 space-y-3 lg:sticky lg:top-36 lg:max-h-[calc(100dvh-10rem)] lg:overflow-y-auto"
        >
          {open.map((each) => (
            <ToolPanel
              key={each.tool.label}
              tool={each.tool}
              turn={each.turn}
              onClose={(hasMovedOn) => close(each, hasMovedOn)}
              write={(text) => append({ [each.tool.section]: text })}
            />
          ))}
          <Cards at="beside-note" />
        </section>
      </div>
    </Page>
  );
}
