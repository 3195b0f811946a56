import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { hasRight } from '@core/account/sessions/session';
import { RIGHTS, type Right } from '@core/contract/rights';
import type { RoleValues } from '@core/practice/roles/forms';
import { RIGHTS_IN_WORDS, withNeededRights, withoutRight } from '@core/practice/roles/right-rules';
import { Option } from '@/components/form/choice-fields';
import { useSession } from '@/hooks/session';

const GROUPS = ['Patients', 'Charts', 'Calendar', 'Running the practice'] as const;

const GROUP_OF: Record<Right, (typeof GROUPS)[number]> = {
  'view-patients': 'Patients',
  'edit-patients': 'Patients',
  messages: 'Patients',
  'patient-billing': 'Patients',
  'view-charts': 'Charts',
  'edit-charts': 'Charts',
  'review-labs': 'Charts',
  'view-appointments': 'Calendar',
  'manage-appointments': 'Calendar',
  'manage-staff': 'Running the practice',
  'manage-roles': 'Running the practice',
  'manage-practice': 'Running the practice',
  'manage-billing': 'Running the practice',
  'view-audit-log': 'Running the practice',
};

function RightLabel({ right }: { right: Right }): ReactNode {
  const { name, description, needs } = RIGHTS_IN_WORDS[right];
  return (
    <>
      <span className="font-medium">{name}</span>{' '}
      <span className="block text-muted">
        {description} {needs && `Comes with “${RIGHTS_IN_WORDS[needs].name}”.`}
      </span>
    </>
  );
}

export function RightsField({ control }: { control: Control<RoleValues> }): ReactNode {
  const { context } = useSession();
  const { value: held, onChange } = useController({ control, name: 'rightIds' }).field;
  return GROUPS.map((group) => (
    <fieldset key={group} className="min-w-0">
      <legend className="mb-1.5 font-medium">{group}</legend>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {RIGHTS.filter((right) => GROUP_OF[right] === group).map((right) => (
          <Option
            key={right}
            type="checkbox"
            label={<RightLabel right={right} />}
            checked={held.includes(right)}
            disabled={!hasRight(context, right)}
            onChange={({ target }) =>
              onChange(
                target.checked ? withNeededRights([...held, right]) : withoutRight(held, right),
              )
            }
          />
        ))}
      </div>
    </fieldset>
  ));
}
