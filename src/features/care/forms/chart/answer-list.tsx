import type { ReactNode } from 'react';
import { isGroup } from '@core/care/forms/definition';
import { alertsAt } from '@core/care/forms/evaluate';
import type { Place } from '@core/care/forms/lay-out';
import { getResponseFile } from '@core/care/forms/use-cases';
import {
  describeValue,
  isAttached,
  isSignature,
  type Attached,
  type Value,
} from '@core/care/forms/values';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/class-names';
import { Detail, Details } from '@/components/ui/details';
import { download } from '@/hooks/download';
import { useRecord } from '@/hooks/record';
import { useUseCase } from '@/hooks/use-cases';
import { Drawing } from '../fill/drawing';

function FileLink({ responseId, file }: { responseId: string; file: Attached }): ReactNode {
  const [{ patientId }, read] = [useRecord(), useUseCase(getResponseFile)];
  return (
    <ActionButton
      size="small"
      className="max-w-full"
      action={async () =>
        download(await read({ patientId, responseId, formFileId: file.fileId }), file.name)
      }
    >
      {file.name}
    </ActionButton>
  );
}

function Answer({
  responseId,
  place,
  value,
}: {
  responseId: string;
  place: Place;
  value: Value;
}): ReactNode {
  if (isAttached(value)) return <FileLink responseId={responseId} file={value} />;
  const weight = place.item.options?.find(({ code }) => code === value)?.weight;
  return (
    <div>
      {isSignature(value) && value.drawing && (
        <Drawing strokes={value.drawing} className="w-56 max-w-full text-navy" />
      )}
      <bdi>{describeValue(place.item, value)}</bdi>
      {weight !== undefined && <span className="text-muted"> ({weight})</span>}
    </div>
  );
}

/** The form as it was shown, with what was answered. */
export function AnswerList({
  responseId,
  places,
}: {
  responseId: string;
  places: Place[];
}): ReactNode {
  return places.map((place) => {
    const { item, values, entries } = place;
    const words = [item.text, item.help].filter(Boolean).join('\n');
    return (
      <div key={item.linkId} className={cn('divide-y', isGroup(item) && 'not-last:border-b-4')}>
        {item.type === 'note' && (
          <p dir="auto" className="px-4 py-2.5 whitespace-pre-line sm:px-6">
            {words}
          </p>
        )}
        {isGroup(item) && words && (
          <p className="bg-canvas px-4 py-2 font-medium whitespace-pre-line sm:px-6">{words}</p>
        )}
        {!isGroup(item) && item.type !== 'note' && item.type !== 'score' && (
          <Details>
            <Detail
              label={words}
              action={alertsAt(place).length > 0 && <Badge tone="danger">Alert</Badge>}
            >
              {values.length === 0 && <span className="text-muted italic">Not answered</span>}
              {values.map((value, index) => (
                <Answer key={index} responseId={responseId} place={place} value={value} />
              ))}
            </Detail>
          </Details>
        )}
        {entries.map(
          (entry, index) =>
            entry.length > 0 && (
              <div key={index} className="divide-y">
                {entries.length > 1 && (
                  <p className="px-4 py-1 text-xs text-muted sm:px-6">Entry {index + 1}</p>
                )}
                <AnswerList responseId={responseId} places={entry} />
              </div>
            ),
        )}
      </div>
    );
  });
}
