import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LIMITS } from '@core/limits';
import { addGeneticsReport, replaceGeneticsFile } from '@core/record/genetics/use-cases';
import { Page } from '@/components/ui/page';
import { titleOfFile, UploadZone } from '@/components/ui/upload-zone';
import { useIsForAnother } from '@/hooks/acting-for';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

/** Adds a report, or with one in its address, gives that another file. */
export function UploadPage(): ReactNode {
  const [{ reportId }, replace] = [useParams(), useAction(replaceGeneticsFile)];
  const { patientId, isOwn, pathTo } = useRecord();
  const [add, toast, navigate] = [useAction(addGeneticsReport), useToast(), useOnward()];
  const isForAnother = useIsForAnother();
  const back = pathTo(reportId ? `/genetics?report=${reportId}` : '/genetics');

  return (
    <Page
      narrow
      title={reportId ? 'Replace a report’s file' : 'Add a genetics report'}
      description={
        reportId
          ? 'The earlier file is kept with the report, and can still be downloaded.'
          : isOwn &&
            !isForAnother &&
            'The practices that you share your record with can open it, unless you withhold Genetics from them.'
      }
      back={{ to: back, label: 'Genetics' }}
    >
      <UploadZone
        title="Choose or drop a report"
        maxBytes={LIMITS.geneticsFileBytes}
        send={async (upload, file) => {
          const sending = { patientId, ...upload };
          if (reportId) await replace.mutateAsync({ ...sending, reportId });
          else await add.mutateAsync({ ...sending, documentName: titleOfFile(file, 'Report') });
          toast({ type: 'success', title: reportId ? 'File replaced' : 'Report added' });
        }}
        onSent={() => void navigate(back)}
      >
        A PDF, a picture, raw data from 23andMe, AncestryDNA or MyHeritage, a VCF or a zip
      </UploadZone>
    </Page>
  );
}
