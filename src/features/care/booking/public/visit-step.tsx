import { useId, type ReactNode } from 'react';
import type { BookingPage } from '@core/care/booking/public-contract';
import { MOST_PEOPLE } from '@core/care/booking/rules';
import { describeVisitType } from '@core/care/calendar/format';
import { Option } from '@/components/form/choice-fields';
import { Button } from '@/components/ui/button';
import type { Choice } from './choice';

const PARTIES = Array.from(
  { length: MOST_PEOPLE + 1 },
  (_, children) => ['Myself', 'My child'][children] ?? `${children} children`,
);

function Question({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">{legend}</legend>
      {children}
    </fieldset>
  );
}

function TwoLines({ first, second }: { first: string; second: string }): ReactNode {
  return (
    <>
      <span className="block font-medium">{first}</span>{' '}
      <span className="text-muted">{second}</span>
    </>
  );
}

export function VisitStep({
  page,
  choice,
  onNext,
}: {
  page: BookingPage;
  choice: Choice;
  onNext: () => void;
}): ReactNode {
  const { type, branches, providers, set } = choice;
  const selectId = useId();
  return (
    <form
      className="grid grid-cols-1 gap-6"
      onSubmit={(event) => {
        event.preventDefault();
        onNext();
      }}
    >
      <Question legend="What kind of visit?">
        <div className="grid gap-2">
          {page.visitTypes.map((each) => (
            <Option
              key={each.id}
              required
              type="radio"
              name="type"
              checked={each === type}
              onChange={() => set({ type: each.id })}
              label={<TwoLines first={each.name} second={describeVisitType(each, page.currency)} />}
            />
          ))}
        </div>
      </Question>
      <Question legend="Who is it for?">
        <div className="flex flex-wrap gap-2">
          {PARTIES.map((label, children) => (
            <Option
              key={label}
              type="radio"
              name="children"
              label={label}
              checked={children === choice.children}
              onChange={() => set({ children: children ? String(children) : undefined })}
            />
          ))}
        </div>
      </Question>
      {branches.length > 0 && (
        <Question legend="Where?">
          <div className="grid gap-2">
            {branches.map(({ id, name, address }) => (
              <Option
                key={id}
                type="radio"
                name="branch"
                checked={id === choice.branchId}
                onChange={() => set({ at: id })}
                label={<TwoLines first={name} second={address} />}
              />
            ))}
          </div>
        </Question>
      )}
      {providers.length > 1 && (
        <div className="grid gap-2">
          <label htmlFor={selectId} className="font-medium">
            With whom?
          </label>
          <select
            id={selectId}
            className="control w-full"
            value={choice.providerId ?? ''}
            onChange={({ target }) => set({ with: target.value })}
          >
            <option value="">Whoever is free</option>
            {providers.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </div>
      )}
      <Button type="submit">See free times</Button>
    </form>
  );
}
