import { useState, type ReactNode } from 'react';
import { isScoredForm, USUAL_URGENT_HELP, type Definition } from '@core/care/forms/definition';
import { describeScore } from '@core/care/forms/describe';
import { evaluate, type Evaluation } from '@core/care/forms/evaluate';
import { getFormSettings } from '@core/care/forms/use-cases';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { useRead } from '@/hooks/use-cases';
import { FormFiller } from '../fill/form-filler';

const NO_FILE = { fileId: '00000000-0000-4000-8000-000000000000' };

export function Preview({
  definition,
  onClose,
}: {
  definition: Definition;
  onClose: () => void;
}): ReactNode {
  const urgentHelp = useRead(getFormSettings, {}).data?.urgentHelp ?? USUAL_URGENT_HELP;
  const [result, setResult] = useState<Evaluation | null>(null);
  const form = {
    definition,
    urgentHelp,
    formId: '',
    formVersion: 0,
    practiceName: 'The practice',
    draft: null,
    relation: null,
  };
  return (
    <Dialog
      wide
      title={definition.title}
      description="This is a preview, and nothing is saved. Send it to see its score."
      onClose={onClose}
    >
      {result ? (
        <Notice
          tone="success"
          title={
            isScoredForm(definition) ? `Total: ${describeScore(result)}` : 'This form has no score'
          }
          action={
            <Button variant="secondary" size="small" onClick={() => setResult(null)}>
              Try again
            </Button>
          }
        >
          {result.subscales.map((each) => (
            <p key={each.linkId}>
              {each.name}: {describeScore(each)}
            </p>
          ))}
          {result.alerts.length > 0 && <p>These answers would alert the clinicians.</p>}
        </Notice>
      ) : (
        <FormFiller
          mayLeaveUnfinished
          form={form}
          givenName="Sam"
          upload={async () => NO_FILE}
          send={async ({ answers }) => setResult(evaluate(definition, answers))}
        />
      )}
    </Dialog>
  );
}
