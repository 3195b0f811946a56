import { lazy, useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { identityConcerns } from '@core/imports/confirm';
import { offersOf, takeOffers } from '@core/imports/offers';
import { planImport, type Corrections } from '@core/imports/plan';
import type { Offer, Preview, ReadChoices } from '@core/imports/preview';
import { importLabFile } from '@core/labs/import-use-cases';
import { LINE_LENGTH } from '@core/rules/text';
import { countOf } from '@core/time/format';
import { LeftOut } from '@/components/imports/left-out';
import { OtherPersonWarning } from '@/components/imports/other-person-warning';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/class-names';
import { Notice } from '@/components/ui/notice';
import { Recoverable } from '@/components/ui/recoverable';
import { StickyBar } from '@/components/ui/sticky-bar';
import { errorMessage } from '@/platform/error-message';
import { useRecord } from '@/platform/record';
import { useToast } from '@/platform/toast';
import { useToday } from '@/platform/today';
import { useAction } from '@/platform/use-cases';
import { ImportQuestions, type ImportAnswers } from './import-questions';
import { OffersCard } from './offers-card';
import { PreviewResults } from './preview-results';
import type { ReadRequest } from './reading';
import { ReadingQuestions } from './reading-questions';
import { useVitalSigns } from './use-vital-signs';
import { VitalSignsCard } from './vital-signs-card';

const PdfPages = lazy(async () => ({
  default: (await import('@/components/ui/pdf-pages')).PdfPages,
}));

interface ImportPreviewProps {
  request: ReadRequest;
  preview: Preview;
  isReading: boolean;
  onChoose: (choices: ReadChoices) => void;
  onCancel: () => void;
}

export function ImportPreview({
  request: { file, choices },
  preview,
  isReading,
  onChoose,
  onCancel,
}: ImportPreviewProps): ReactNode {
  const { patientId, patient, isOwn, pathTo } = useRecord();
  const [save, toast, navigate] = [useAction(importLabFile), useToast(), useNavigate()];
  const [take, today] = [useAction(takeOffers), useToday()];
  const [ticked, setTicked] = useState<Offer[]>([]);
  const [answers, setAnswers] = useState<ImportAnswers>({});
  // They go by position, so they hold only for the reading that they were made on.
  const [corrected, setCorrected] = useState<{ of: Preview; corrections: Corrections } | null>(
    null,
  );
  const corrections = corrected?.of === preview ? corrected.corrections : undefined;
  // Holds the warning that was accepted, so that choosing another person asks again.
  const [accepted, setAccepted] = useState('');
  const { results, leftOut } = useMemo(
    () => planImport(preview, answers, corrections),
    [preview, answers, corrections],
  );

  const offers = offersOf(preview, answers.subject);
  const items = offers.filter((offer) => ticked.includes(offer));
  const vitals = useVitalSigns(preview, answers.subject);
  const whose = (results[0] ?? offers[0] ?? vitals.found[0])?.subject;
  const subject = preview.subjects.find(({ id }) => id === whose);
  const concern = subject ? identityConcerns(subject, patient).join(' ') : '';
  const isBlocked = concern !== '' && accepted !== concern;
  const contents = offers.length + vitals.found.length > 0 ? 'records' : 'results';
  const isPdf = preview.format === 'pdf';

  const error = take.error ?? vitals.error ?? save.error;
  const toSave = [
    (results.length > 0 || offers.length + vitals.chosen.length === 0) &&
      countOf(results.length, 'result'),
    vitals.chosen.length > 0 && countOf(vitals.chosen.length, 'vital sign'),
    (items.length > 0 || (offers.length > 0 && results.length === 0)) &&
      countOf(items.length, 'item'),
  ];

  async function confirm(): Promise<void> {
    const taken = items.length > 0 ? await take.mutateAsync({ patientId, items, today }) : 0;
    const forProfile = `${countOf(taken, 'item')} added to the health profile`;
    const ofVitals = await vitals.save(file.name);
    if (results.length === 0 && ofVitals) {
      toast({ type: 'success', title: ofVitals });
      await navigate(pathTo('/wearables'));
      return;
    }
    if (results.length === 0) {
      toast({ type: taken > 0 ? 'success' : 'info', title: forProfile });
      await navigate(pathTo('/intake'));
      return;
    }
    const original = preview.holdsSeveralPeople
      ? null
      : await file.arrayBuffer().then(
          (buffer) => new Uint8Array(buffer),
          () => null,
        );
    const body = {
      fileName: Array.from(file.name)
        .slice(-LINE_LENGTH / 2)
        .join(''),
      format: preview.format,
      results,
    };
    const { added, repeated, replaced, lostOriginal } = await save.mutateAsync({
      patientId,
      body,
      original,
    });
    const remarks = [
      repeated > 0 && `${countOf(repeated, 'result was', 'results were')} already in the record.`,
      replaced > 0 &&
        `${countOf(replaced, 'earlier version was', 'earlier versions were')} replaced.`,
      items.length > 0 && `${forProfile}.`,
      ofVitals,
      lostOriginal && 'The file itself could not be kept.',
    ];
    toast({
      type: added > 0 && !lostOriginal ? 'success' : 'info',
      title:
        added > 0
          ? `${countOf(added, 'result')} saved`
          : taken > 0 || ofVitals
            ? 'No new results'
            : 'Nothing new',
      description: remarks.filter(Boolean).join(' '),
      durationMs: 5000,
    });
    await navigate(pathTo('/labs'));
  }

  return (
    <>
      <ReadingQuestions preview={preview} choices={choices} onChoose={onChoose} />
      <ImportQuestions preview={preview} answers={answers} onChange={setAnswers} />
      <OtherPersonWarning
        what={contents}
        concern={concern}
        accepted={accepted}
        onAccept={setAccepted}
      />
      {preview.results.length === 0 && preview.questions.length === 0 && offers.length === 0 && (
        <Notice tone="warning" title={`No lab result could be read from ${file.name}`} />
      )}
      <div className={cn('grid grid-cols-1 items-start gap-4 sm:gap-6', isPdf && 'lg:grid-cols-2')}>
        <div className="min-w-0 space-y-4 empty:hidden sm:space-y-6">
          <LeftOut skips={leftOut} />
          {offers.length > 0 && <OffersCard offers={offers} ticked={items} onChange={setTicked} />}
          {results.length > 0 && (
            <PreviewResults
              fileName={file.name}
              results={results}
              onCorrect={(position, result) =>
                setCorrected({ of: preview, corrections: { ...corrections, [position]: result } })
              }
            />
          )}
          <VitalSignsCard of={vitals} />
        </div>
        {isPdf && (
          <Card
            flush
            title="The report"
            description="Check each result against it."
            className="lg:sticky lg:top-36"
          >
            <Recoverable part="The file">
              <PdfPages file={file} />
            </Recoverable>
          </Card>
        )}
      </div>
      <StickyBar>
        {error && (
          <div className="basis-full">
            <Notice tone="error" title="The import did not finish">
              {errorMessage(error)}
            </Notice>
          </div>
        )}
        <Button
          disabled={
            results.length + items.length + vitals.chosen.length === 0 || isBlocked || isReading
          }
          busy={save.isPending || take.isPending || vitals.isPending}
          onClick={() => void confirm().catch(() => undefined)}
        >
          Save {toSave.filter(Boolean).join(' and ')}
        </Button>
        <Button variant="secondary" onClick={onCancel}>
          Cancel
        </Button>
        <p className="text-xs text-muted">
          {isBlocked
            ? `First confirm, above, whose ${contents} these are.`
            : preview.holdsSeveralPeople
              ? 'The file holds other people too, so it is not kept.'
              : offers.length + vitals.found.length > 0 && results.length === 0
                ? 'Only what you tick is saved. The file is not kept.'
                : `The file is kept too${isOwn ? ', and your practices can open all of it' : ''}.`}
        </p>
      </StickyBar>
    </>
  );
}
