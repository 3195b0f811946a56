import { ListChecks } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Route, Routes, useParams } from 'react-router-dom';
import type { Plan } from '@core/care/plans/contract';
import { describePlanField, type PlanContent } from '@core/care/plans/plan';
import { getPlan, listPlans, startPlan } from '@core/care/plans/use-cases';
import type { Pending } from '@core/editing/autosave';
import { isSameAnswer } from '@core/editing/same-answer';
import { codesOf } from '@core/rules/choice';
import { LoadedDraft } from '@/components/care/loaded-draft';
import { useMayWrite } from '@/components/care/may-write';
import { Cards } from '@/components/slices/slices';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LinkList, LinkRow } from '@/components/ui/link-list';
import { Loaded } from '@/components/ui/loaded';
import { NotFound } from '@/components/ui/not-found';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { Settled } from '@/components/ui/settled';
import { useAddressFilters } from '@/hooks/address-filters';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useUnsent } from '@/hooks/unsent';
import { useAction, useRead } from '@/hooks/use-cases';
import { describePlan, PlanCard } from './plan-card';
import { PlanEditor } from './plan-editor';
import { PLAN_LABELS } from './plan-fields';

const STATUSES = { draft: 'Draft', current: 'Current', replaced: 'Replaced', ended: 'Ended' };

function StartButton({ plans }: { plans: Plan[] }): ReactNode {
  const [{ patientId, pathTo }, start, navigate] = [useRecord(), useAction(startPlan), useOnward()];
  const has = (status: Plan['status']): boolean => plans.some((each) => each.status === status);
  return (
    <ActionButton
      variant="primary"
      action={async () => navigate(pathTo(`/plan/${(await start.mutateAsync({ patientId })).id}`))}
    >
      {has('draft') ? 'Go on with the draft' : has('current') ? 'Revise the plan' : 'Write a plan'}
    </ActionButton>
  );
}

function PlanList(): ReactNode {
  const [{ patientId, isOwn, pathTo }, { page, set }, mayWrite] = [
    useRecord(),
    useAddressFilters(),
    useMayWrite(),
  ];
  const plans = useRead(listPlans, { patientId, page }, { keepPrevious: true });
  const all = plans.data?.data ?? [];
  const [current, others] = [
    all.filter(({ status }) => status === 'current'),
    all.filter(({ status }) => status !== 'current'),
  ];
  return (
    <Settled>
      <Page
        narrow
        title="Care plan"
        actions={
          <>
            {current.length > 0 && (
              <ButtonLink to={pathTo('/print/plan')} variant="secondary">
                Print
              </ButtonLink>
            )}
            <ButtonLink to={pathTo('/print/schedule')} variant="secondary">
              Daily schedule
            </ButtonLink>
            {mayWrite && plans.data && page === 1 && <StartButton plans={all} />}
          </>
        }
      >
        <Cards at="above-plans" />
        <Loaded query={plans}>
          {(loaded) => (
            <>
              {page === 1 && current.length === 0 && (
                <div className="card">
                  <EmptyState icon={ListChecks} title="No current care plan">
                    {isOwn
                      ? 'A plan that your clinician publishes appears here.'
                      : 'Goals, treatments, steps and labs to repeat, for the patient to follow.'}
                  </EmptyState>
                </div>
              )}
              {current.map((plan) => (
                <PlanCard key={plan.id} plan={plan} />
              ))}
              {others.length > 0 && (
                <Card
                  flush
                  title={
                    others.some(({ status }) => status === 'draft')
                      ? 'Draft and earlier plans'
                      : 'Earlier plans'
                  }
                >
                  <LinkList>
                    {others.map((plan) => (
                      <LinkRow
                        key={plan.id}
                        to={pathTo(`/plan/${plan.id}`)}
                        detail={isOwn && plan.practiceName}
                        trail={<Badge>{STATUSES[plan.status]}</Badge>}
                      >
                        {describePlan(plan)}
                      </LinkRow>
                    ))}
                  </LinkList>
                  <Pager of={loaded} onPage={(next) => set({ page: next })} />
                </Card>
              )}
            </>
          )}
        </Loaded>
        <Cards at="below-plans" />
      </Page>
    </Settled>
  );
}

/** What was being typed when someone else published. */
function Unsaved({ plan }: { plan: Plan }): ReactNode {
  const memory = useUnsent<Pending<PlanContent>>(plan.id);
  const [pending] = useState(() => memory.read());
  useEffect(() => () => memory.forget(), [memory]);
  const fields = codesOf(PLAN_LABELS).filter(
    (field) =>
      pending &&
      ![pending.base[field], plan.content[field]].some((each) =>
        isSameAnswer(each, pending.mine[field]),
      ),
  );
  if (!pending || fields.length === 0) return null;
  return (
    <Notice
      tone="warning"
      title="This plan was published without your last changes. Copy them into a revision:"
    >
      <p className="wrap-anywhere whitespace-pre-line">
        {fields.map((field) => describePlanField(field, pending.mine)).join('\n\n')}
      </p>
    </Notice>
  );
}

function describeContent(content: PlanContent): string {
  return codesOf(PLAN_LABELS)
    .map((field) => describePlanField(field, content))
    .filter(Boolean)
    .join('\n\n');
}

function PlanPage(): ReactNode {
  const [{ planId = '' }, { patientId, pathTo }, mayWrite] = [
    useParams(),
    useRecord(),
    useMayWrite(),
  ];
  return (
    <LoadedDraft
      id={planId}
      describe={describeContent}
      query={useRead(getPlan, { patientId, planId }, { cache: 'never' })}
    >
      {(plan) =>
        plan.status === 'draft' && mayWrite ? (
          <PlanEditor key={plan.id} plan={plan} />
        ) : (
          <Page
            narrow
            key={plan.id}
            title={`${STATUSES[plan.status]} care plan`}
            back={{ to: pathTo('/plan'), label: 'Care plan' }}
          >
            <Unsaved plan={plan} />
            {(plan.status === 'replaced' || plan.status === 'ended') && (
              <Notice tone="warning" title="This plan no longer applies" />
            )}
            <Settled>
              <PlanCard plan={plan} />
            </Settled>
          </Page>
        )
      }
    </LoadedDraft>
  );
}

export function PlanRoutes(): ReactNode {
  return (
    <Routes>
      <Route index element={<PlanList />} />
      <Route path=":planId" element={<PlanPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
