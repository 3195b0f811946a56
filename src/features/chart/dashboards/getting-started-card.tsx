import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FirstStep } from '@core/chart/dashboards/contract';
import { setGettingStarted } from '@core/chart/dashboards/use-cases';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { errorMessage } from '@/hooks/error-message';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

const UNDO_MS = 10_000;

const STEPS: Record<FirstStep['key'], { to: string; title: string; detail: string }> = {
  hours: {
    to: '/calendar/hours',
    title: 'Set working hours',
    detail: 'Patients can ask for a visit only within them.',
  },
  staff: {
    to: '/staff',
    title: 'Invite your staff',
    detail: 'Each gets a role, which decides what they see.',
  },
  patient: {
    to: '/patients/new',
    title: 'Add your first patient',
    detail: 'A chart needs a name and a birth date. To invite them, you also need their email.',
  },
  invitation: {
    to: '/patients',
    title: 'Invite a patient to log in',
    detail: 'Send it from their chart. They fill in their own health profile.',
  },
  visit: {
    to: '/calendar?book=1',
    title: 'Book a visit',
    detail: 'Pick the patient, a provider and a time. Book it for today to try the next two steps.',
  },
  note: {
    to: '/calendar?view=day',
    title: 'Chart the visit',
    detail: 'Choose it in the calendar, then Open visit. Write the note, and sign it.',
  },
  invoice: {
    to: '/patient-billing',
    title: 'Bill the visit',
    detail: 'A finished visit proposes its invoice. Give it a price, and issue it.',
  },
};

export function GettingStartedCard({ steps }: { steps: FirstStep[] }): ReactNode {
  const [set, toast] = [useAction(setGettingStarted), useToast()];
  const bringBack = (): void =>
    void set
      .mutateAsync({ body: { isHidden: false } })
      .catch((error: unknown) => toast({ type: 'error', title: errorMessage(error) }));

  async function putAway(): Promise<void> {
    await set.mutateAsync({ body: { isHidden: true } });
    toast({
      type: 'info',
      title: 'Getting started is hidden',
      action: { label: 'Undo', onClick: bringBack },
      durationMs: UNDO_MS,
    });
  }
  return (
    <Card
      flush
      title="Getting started"
      description={`${steps.filter(({ isDone }) => isDone).length} of ${steps.length} done`}
      action={
        <ActionButton variant="quiet" size="small" action={putAway}>
          Hide this list
        </ActionButton>
      }
    >
      <LinkList>
        {steps.map(({ key, isDone }) => {
          const { to, title, detail } = STEPS[key];
          return isDone ? (
            <LinkRow
              key={key}
              to={null}
              lead={<CircleCheck size={20} className="shrink-0 text-success" aria-hidden />}
              trail={<span className="text-muted">Done</span>}
            >
              <span className="text-muted">{title}</span>
            </LinkRow>
          ) : (
            <LinkRow
              key={key}
              to={to}
              lead={<Circle size={20} className="shrink-0 text-edge" aria-hidden />}
              detail={detail}
            >
              <span className="font-medium text-navy">{title}</span>
            </LinkRow>
          );
        })}
      </LinkList>
    </Card>
  );
}
