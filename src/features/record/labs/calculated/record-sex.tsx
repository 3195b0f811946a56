import type { ReactNode } from 'react';
import { SEXES } from '@core/people/sex';
import { getGeneralInformation, upsertGeneralInformation } from '@core/record/intake/use-cases';
import { Button } from '@/components/ui/button';
import { errorMessage } from '@/hooks/error-message';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction, useRead, useRefreshReads } from '@/hooks/use-cases';

function Choices(): ReactNode {
  const [{ patientId }, toast, refresh] = [useRecord(), useToast(), useRefreshReads()];
  const { data: section } = useRead(getGeneralInformation, { patientId });
  const save = useAction(upsertGeneralInformation);

  async function record(sex: 'female' | 'male', version: number): Promise<void> {
    try {
      await save.mutateAsync({ patientId, body: { sex, version } });
      toast({ type: 'success', title: `Recorded as ${sex} at birth, under General information` });
    } catch (error) {
      // Not beside the buttons, which are gone if someone else has answered meanwhile.
      toast({ type: 'error', title: errorMessage(error) });
      await refresh();
    }
  }

  const version = section && 'version' in section ? section.version : null;
  return (
    <fieldset className="relative z-10 mt-2 flex w-fit flex-wrap items-center gap-2">
      <legend className="float-left">Record the sex at birth:</legend>
      {(['female', 'male'] as const).map((sex) => (
        <Button
          key={sex}
          variant="secondary"
          size="small"
          disabled={version === null || save.isPending}
          onClick={() => version !== null && void record(sex, version)}
        >
          {SEXES[sex]}
        </Button>
      ))}
    </fieldset>
  );
}

/** Answers the one question that a figure waits for, without leaving the page. */
export function RecordSex(): ReactNode {
  return useRecord().may('write', 'general-information') && <Choices />;
}
