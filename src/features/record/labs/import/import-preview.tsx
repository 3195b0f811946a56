import { useMemo, useState, type ReactNode } from 'react';
import type { ScannedPage } from '@core/ports/scanner';
import { identityConcerns } from '@core/record/imports/confirm';
import { withChanges, type Corrections } from '@core/record/imports/corrections';
import { offersOf } from '@core/record/imports/offers';
import { planImport, type PlanAnswers } from '@core/record/imports/plan';
import type { Offer, Preview, ReadChoices } from '@core/record/imports/preview';
import { checkImport } from '@core/record/labs/version-use-cases';
import { countOf } from '@core/time/format';
import { LeftOut } from '@/components/imports/left-out';
import { OtherPersonWarning } from '@/components/imports/other-person-warning';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { StickyBar } from '@/components/ui/sticky-bar';
import { errorMessage } from '@/hooks/error-message';
import { useOnward } from '@/hooks/onward';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';
import { RetiredResults } from './import-effects';
import { ImportQuestions } from './import-questions';
import { OffersCard } from './offers-card';
import { PartQuestion } from './part-question';
import type { ReadRequest } from './reading';
import { ReadingQuestions } from './reading-questions';
import { useReport } from './report/use-page-picture';
import { ResultsBesideReport } from './results-beside-report';
import { useSaveImport } from './use-save-import';
import { useVitalSigns } from './use-vital-signs';
import { VitalSignsCard } from './vital-signs-card';

interface ImportPreviewProps {
  request: ReadRequest;
  preview: Preview;
  scans: ScannedPage[];
  isReading: boolean;
  onChoose: (choices: ReadChoices) => void;
  onCancel: () => void;
}

export function ImportPreview({
  request: { file, choices },
  preview,
  scans,
  isReading,
  onChoose,
  onCancel,
}: ImportPreviewProps): ReactNode {
  const { patientId, patient, isOwn, pathTo } = useRecord();
  const navigate = useOnward();
  const [ticked, setTicked] = useState<Offer[]>([]);
  const [answers, setAnswers] = useState<PlanAnswers>({});
  const [corrections, setCorrections] = useState<Corrections>({});
  // Holds the warning that was accepted, so that choosing another person asks again.
  const [accepted, setAccepted] = useState('');
  const [savedParts, setSavedParts] = useState<PlanAnswers['part'][]>([]);
  const { results, toCheck, withdrawals, leftOut, parts, strayCorrections } = useMemo(
    () => planImport(preview, answers, corrections),
    [preview, answers, corrections],
  );

  const offers = offersOf(preview, answers.subject);
  const items = offers.filter((offer) => ticked.includes(offer));
  const vitals = useVitalSigns(preview, answers.subject);
  const { save, isPending, error } = useSaveImport(file, preview, vitals);
  const rowCount = results.length + withdrawals.length;
  const first = results[0] ?? toCheck[0] ?? withdrawals[0] ?? offers[0] ?? vitals.found[0];
  const subject = preview.subjects.find(({ id }) => id === first?.subject);
  const concern = subject ? identityConcerns(subject, patient).join(' ') : '';
  const isBlocked = concern !== '' && accepted !== concern;
  const contents = offers.length + vitals.found.length > 0 ? 'records' : 'results';
  const report = useReport(file, preview, scans);

  // What may be someone else's is not sent, even to be checked.
  const isChecked = rowCount > 0 && !isBlocked;
  const check = useRead(
    checkImport,
    { patientId, body: { results, withdrawals } },
    { enabled: isChecked, cache: 'never', steady: true },
  );
  const effects = isChecked ? check.data : undefined;

  const toSave = [
    (results.length > 0 || offers.length + withdrawals.length + vitals.chosen.length === 0) &&
      countOf(results.length, 'result'),
    withdrawals.length > 0 && countOf(withdrawals.length, 'withdrawal'),
    vitals.chosen.length > 0 && countOf(vitals.chosen.length, 'vital sign'),
    items.length > 0
      ? countOf(items.length, 'item')
      : offers.length > 0 && rowCount === 0 && 'what is ticked',
  ];

  async function confirm(): Promise<void> {
    const next = await save({ results, withdrawals, items });
    if (parts.length > 0) {
      setSavedParts([...savedParts, answers.part]);
      setAnswers({ ...answers, part: undefined });
      if (savedParts.length + 1 < parts.length) return;
    }
    await navigate(pathTo(next) || '/');
  }

  return (
    <>
      <ReadingQuestions preview={preview} choices={choices} onChoose={onChoose} />
      <ImportQuestions
        preview={preview}
        answers={answers}
        onChange={(next) => {
          // Other answers make other parts.
          setAnswers({ ...next, part: undefined });
          setSavedParts([]);
        }}
      />
      <PartQuestion
        parts={parts}
        chosen={answers.part}
        saved={savedParts}
        onChoose={(part) => setAnswers({ ...answers, part })}
      />
      <OtherPersonWarning
        what={contents}
        concern={concern}
        accepted={accepted}
        onAccept={setAccepted}
      />
      {preview.results.length === 0 &&
        !preview.withdrawals &&
        preview.questions.length === 0 &&
        offers.length === 0 && (
          <Notice tone="warning" title={`No lab result could be read from ${file.name}`} />
        )}
      {strayCorrections > 0 && (
        <Notice
          tone="warning"
          title={`${countOf(strayCorrections, 'change')} of yours no longer applies`}
        >
          The file is now read another way. Check the results again.
        </Notice>
      )}
      {isChecked && <RetiredResults check={check} hasWithdrawals={withdrawals.length > 0} />}
      <ResultsBesideReport
        fileName={file.name}
        report={report}
        plan={{ results, toCheck }}
        effects={effects?.rows}
        onCorrect={(shown, typed) =>
          setCorrections({
            ...corrections,
            [shown.key]: typed && withChanges(corrections[shown.key], shown, typed),
          })
        }
        above={
          <>
            <LeftOut skips={leftOut} />
            {offers.length > 0 && (
              <OffersCard offers={offers} ticked={items} onChange={setTicked} />
            )}
          </>
        }
        below={<VitalSignsCard of={vitals} />}
      />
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
            rowCount + items.length + vitals.chosen.length === 0 ||
            isBlocked ||
            toCheck.length > 0 ||
            isReading ||
            (isChecked && !effects)
          }
          busy={isPending}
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
            : toCheck.length > 0
              ? `First check ${countOf(toCheck.length, 'result')} above.`
              : preview.holdsSeveralPeople
                ? 'The file holds other people too, so it is not kept.'
                : offers.length + vitals.found.length > 0 && rowCount === 0
                  ? 'Only what you tick is saved. The file is not kept.'
                  : `The file is kept too${isOwn ? ', and your practices can open all of it' : ''}.`}
        </p>
      </StickyBar>
    </>
  );
}
