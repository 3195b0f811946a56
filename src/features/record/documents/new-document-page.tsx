import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LIMITS } from '@core/limits';
import type { DocumentFile } from '@core/record/documents/contract';
import { documentForm } from '@core/record/documents/document';
import { addDocument, uploadDocumentFile } from '@core/record/documents/use-cases';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { useZodForm } from '@/components/form/use-zod-form';
import { Page } from '@/components/ui/page';
import { titleOfFile, UploadZone } from '@/components/ui/upload-zone';
import { useIsForAnother } from '@/hooks/acting-for';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useToday } from '@/hooks/today';
import { useAction, useUseCase } from '@/hooks/use-cases';
import { DocumentFields } from './document-fields';
import { Preview } from './preview';

interface Uploaded extends DocumentFile {
  title: string;
  file: { bytes: Uint8Array; contentType: string };
}

/** The preview comes before the save, so that a page of someone else's is seen in time. */
function Filing({ uploaded, onCancel }: { uploaded: Uploaded; onCancel: () => void }): ReactNode {
  const { patientId, isOwn, pathTo } = useRecord();
  const [add, toast, onward] = [useAction(addDocument), useToast(), useOnward()];
  const { fileId, title } = uploaded;
  const form = useZodForm(documentForm, {
    title,
    category: 'other',
    date: useToday(),
    isShared: isOwn,
  });
  return (
    <>
      <Form
        form={form}
        className="gap-5 card p-4 sm:p-6"
        onSubmit={async (details) => {
          await add.mutateAsync({ patientId, body: { ...details, fileId } });
          toast({ type: 'success', title: 'Document added' });
          await onward(pathTo('/documents'), { replace: true });
        }}
      >
        <DocumentFields control={form.control} />
        <FormActions submit="Save document" cancel={onCancel} />
      </Form>
      <section aria-label="Preview" className="overflow-clip card">
        <Preview {...uploaded} />
      </section>
    </>
  );
}

export function NewDocumentPage(): ReactNode {
  const { patientId, isOwn, pathTo, may } = useRecord();
  const [upload, isForAnother] = [useUseCase(uploadDocumentFile), useIsForAnother()];
  const [uploaded, setUploaded] = useState<Uploaded | null>(null);
  return (
    <Page
      narrow
      title="Add a document"
      description={
        isOwn &&
        !isForAnother &&
        'Your practices can read all of it, even what it says of a part that you withhold, unless you withhold Documents.'
      }
      back={{ to: pathTo('/documents'), label: 'Documents' }}
    >
      {uploaded ? (
        <Filing uploaded={uploaded} onCancel={() => setUploaded(null)} />
      ) : (
        <>
          <UploadZone
            title="Choose a file, or take a photo"
            maxBytes={LIMITS.documentBytes}
            send={async (sending, file) => ({
              ...(await upload({ patientId, ...sending })),
              title: titleOfFile(file, 'Document'),
              file: { bytes: sending.bytes, contentType: file.type },
            })}
            onSent={setUploaded}
          >
            A PDF, a picture or a Word file
          </UploadZone>
          {may('write', 'labs') && (
            <p className="text-muted">
              A document is kept as it is. To read the results, allergies, problems and medications
              out of a lab report or a portal’s download,{' '}
              <Link className="link" to={pathTo('/labs/import')}>
                import it
              </Link>
              .
            </p>
          )}
        </>
      )}
    </Page>
  );
}
