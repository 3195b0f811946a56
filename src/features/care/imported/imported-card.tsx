import type { ReactNode } from 'react';
import type { ImportedField } from '@core/care/imported/contract';
import { getImportedText } from '@core/care/imported/use-cases';
import { Card } from '@/components/ui/card';
import { Detail, Details } from '@/components/ui/details';
import { Loaded } from '@/components/ui/loaded';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';

function Fields({ fields }: { fields: ImportedField[] }): ReactNode {
  return (
    <Details>
      {fields.map(({ label, text }, index) => (
        <Detail key={index} label={label}>
          {text}
        </Detail>
      ))}
    </Details>
  );
}

/** Only a chart that came from another system has it. */
export function ImportedCard(): ReactNode {
  const query = useRead(getImportedText, { patientId: useRecord().patientId });
  if (query.isPending) return null;
  return (
    <Loaded query={query}>
      {({ oldIds, texts }) => {
        const [own, others] = [
          texts?.filter(({ about }) => !about),
          texts?.filter(({ about }) => about),
        ];
        if (oldIds.length === 0 && !texts?.length) return null;
        const ids = oldIds.map((text) => ({ label: 'Id in the old system', text }));
        return (
          <Card
            flush
            title="Imported text"
            description={
              texts
                ? 'As the old system had it. The patient does not see it.'
                : 'The rest is shown only to staff who may view charts.'
            }
          >
            <Fields fields={[...ids, ...(own ?? []).flatMap(({ fields }) => fields)]} />
            {others?.map(({ id, about, fields }) => (
              <details key={id} className="border-t">
                <summary className="px-4 py-2.5 wrap-anywhere sm:px-6">{about}</summary>
                <Fields fields={fields} />
              </details>
            ))}
          </Card>
        );
      }}
    </Loaded>
  );
}
