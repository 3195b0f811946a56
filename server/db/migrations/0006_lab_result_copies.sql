ALTER TABLE "lab_results" ADD COLUMN "issued_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "lab_results" ADD COLUMN "is_withdrawal" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "lab_results" ADD COLUMN "result_key" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
ALTER TABLE "lab_results" ADD COLUMN "edition" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "lab_results" ADD COLUMN "kept_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "lab_results_result_key_index" ON "lab_results" USING btree ("result_key");--> statement-breakpoint
-- Only a person's correction raises a row's version, so the row before such a one is its earlier wording.
UPDATE lab_results earlier SET retired_as = 'amended'
FROM lab_results later
WHERE later.supersedes_id = earlier.id AND later.version > 1 AND earlier.retired_as = 'superseded';
--> statement-breakpoint
-- Rows that supersede one another are the versions of one result, in that order.
WITH RECURSIVE chain AS (
	SELECT id, result_key, 1 AS depth, created_at FROM lab_results WHERE supersedes_id IS NULL
	UNION ALL
	SELECT later.id, chain.result_key, chain.depth + 1, later.created_at
	FROM chain JOIN lab_results later ON later.supersedes_id = chain.id
), numbered AS (
	SELECT id, result_key, row_number() OVER (PARTITION BY result_key ORDER BY depth, created_at, id) AS edition
	FROM chain
)
UPDATE lab_results SET result_key = numbered.result_key, edition = numbered.edition
FROM numbered WHERE numbered.id = lab_results.id AND numbered.edition > 1;
--> statement-breakpoint
-- Deleting a result took its earlier versions with it, so an undo must not bring one of them back.
UPDATE lab_results SET retired_as = 'entered-in-error'
WHERE retired_as = 'superseded' AND NOT EXISTS (
	SELECT FROM lab_results shown WHERE shown.result_key = lab_results.result_key AND shown.retired_at IS NULL
);
--> statement-breakpoint
-- A review answers for every copy of the version that was reviewed, as long as that has the same flag.
CREATE VIEW "standing_reviews" AS
SELECT review.id AS review_id, review.practice_id, result.id AS result_id
FROM lab_results result
JOIN lab_results reviewed ON reviewed.result_key = result.result_key AND reviewed.edition = result.edition
	AND reviewed.flag = result.flag AND reviewed.critical = result.critical
	AND reviewed.number IS NOT DISTINCT FROM result.number
JOIN lab_reviews review ON review.result_id = reviewed.id
	AND review.result_version = reviewed.version AND review.reopened_at IS NULL;
--> statement-breakpoint
-- A practice's stand-in is listed too, since that is what it sees while labs are withheld.
CREATE OR REPLACE VIEW "results_to_review" AS
SELECT link.practice_id, link.patient_id, result.id AS result_id
FROM care_links link
JOIN lab_results result ON result.patient_id = link.patient_id
	AND (result.retired_at IS NULL OR (result.retired_as = 'stand-in' AND result.source_practice_id = link.practice_id))
WHERE NOT EXISTS (
	SELECT FROM standing_reviews review
	WHERE review.result_id = result.id AND review.practice_id = link.practice_id
);
--> statement-breakpoint
CREATE OR REPLACE FUNCTION "track_result"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	now_of uuid;
	was_of uuid;
	changed uuid;
BEGIN
	IF TG_TABLE_NAME = 'lab_reviews' THEN
		SELECT result_key INTO now_of FROM lab_results WHERE id = NEW.result_id;
	ELSE
		now_of := NEW.result_key;
		was_of := OLD.result_key;
	END IF;
	FOR changed IN SELECT id FROM lab_results WHERE result_key IN (now_of, was_of) LOOP
		DELETE FROM unreviewed_results WHERE result_id = changed;
		INSERT INTO unreviewed_results
		SELECT practice_id, result_id FROM results_to_review WHERE result_id = changed
		ON CONFLICT DO NOTHING;
	END LOOP;
	RETURN NULL;
END
$$;
--> statement-breakpoint
DROP TRIGGER "track_result" ON "lab_results";
--> statement-breakpoint
CREATE TRIGGER "track_result"
AFTER INSERT OR UPDATE OF "patient_id", "version", "retired_at", "retired_as", "result_key", "edition" ON "lab_results"
FOR EACH ROW EXECUTE FUNCTION "track_result"();
