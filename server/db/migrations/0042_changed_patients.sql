CREATE TABLE "changed_patients" (
	"transaction_id" "xid8" DEFAULT pg_current_xact_id() NOT NULL,
	"patient_id" uuid NOT NULL,
	"may_have_left" boolean DEFAULT false NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "changed_patients_transaction_id_patient_id_pk" PRIMARY KEY("transaction_id","patient_id")
);
--> statement-breakpoint
-- It is filled again below, with its new columns.
TRUNCATE "latest_results";--> statement-breakpoint
DROP INDEX "medication_names";--> statement-breakpoint
DROP INDEX "medications_by_name";--> statement-breakpoint
DROP INDEX "lab_results_by_test";--> statement-breakpoint
DROP INDEX "latest_results_by_test";--> statement-breakpoint
DROP INDEX "latest_results_by_name";--> statement-breakpoint
DROP INDEX "problems_code_index";--> statement-breakpoint
DROP INDEX "problems_name_index";--> statement-breakpoint
ALTER TABLE "latest_results" ADD COLUMN "value" text NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_results" ADD COLUMN "unit" text;--> statement-breakpoint
ALTER TABLE "latest_results" ADD COLUMN "loinc" text;--> statement-breakpoint
ALTER TABLE "latest_results" ADD COLUMN "specimen" text;--> statement-breakpoint
ALTER TABLE "latest_results" ADD COLUMN "reference_range" text;--> statement-breakpoint
CREATE INDEX "latest_results_patient_id_name_index" ON "latest_results" USING btree ("patient_id","name");--> statement-breakpoint
ALTER TABLE "latest_results" RESET (autovacuum_vacuum_scale_factor, autovacuum_vacuum_insert_scale_factor);
--> statement-breakpoint
-- The key is that of `testKeyOf`.
CREATE OR REPLACE VIEW "latest_of_results" AS
SELECT DISTINCT ON (patient_id, name, test_key)
	id, patient_id, name,
	hashtextextended(coalesce("name", '') || chr(31) || coalesce("loinc", '') || chr(31) || coalesce("specimen", '') || chr(31) || coalesce("unit", '') || chr(31) || coalesce("reference_range", '') || chr(31) || coalesce(case when "number" is not null then ltrim("value", '0123456789.,<>= -') end, ''), 0) AS test_key,
	date, coalesce(collected_at, '-infinity') AS collected_at, created_at, number, comparator,
	value, unit, loinc, specimen, reference_range
FROM lab_results WHERE retired_at IS NULL
ORDER BY patient_id, name, test_key, date DESC, collected_at DESC, created_at DESC, id DESC;
--> statement-breakpoint
INSERT INTO "latest_results" SELECT * FROM "latest_of_results";
--> statement-breakpoint
CREATE FUNCTION "note_changed_patients"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP <> 'DELETE' THEN
		INSERT INTO changed_patients (patient_id) SELECT DISTINCT patient_id FROM new_rows ON CONFLICT DO NOTHING;
	END IF;
	IF TG_OP <> 'INSERT' THEN
		INSERT INTO changed_patients (patient_id, may_have_left)
		SELECT DISTINCT patient_id, TG_TABLE_NAME = 'care_links' FROM old_rows
		ON CONFLICT (transaction_id, patient_id) DO UPDATE SET may_have_left = true WHERE excluded.may_have_left;
	END IF;
	RETURN NULL;
END $$;
--> statement-breakpoint
DO $$
DECLARE
	source text;
	event record;
BEGIN
	FOREACH source IN ARRAY ARRAY['care_links', 'medications', 'problems', 'lab_results', 'appointments', 'trials'] LOOP
		FOR event IN SELECT * FROM (VALUES
			('insert', 'NEW TABLE AS new_rows'),
			('update', 'OLD TABLE AS old_rows NEW TABLE AS new_rows'),
			('delete', 'OLD TABLE AS old_rows')
		) AS events (name, tables) LOOP
			EXECUTE format(
				'CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s FOR EACH STATEMENT EXECUTE FUNCTION note_changed_patients()',
				'note_changes_on_' || event.name, event.name, source, event.tables
			);
		END LOOP;
	END LOOP;
END $$;
--> statement-breakpoint
-- What a practice entered in a chart counts for the record that the chart is joined to, here and below.
CREATE FUNCTION "note_changed_person"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO changed_patients (patient_id)
	SELECT id FROM unnest(ARRAY[NEW.id, NEW.joined_to, OLD.joined_to]) id WHERE id IS NOT NULL
	ON CONFLICT DO NOTHING;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER "note_changes" AFTER UPDATE ON "patients"
FOR EACH ROW WHEN (OLD.* IS DISTINCT FROM NEW.*) EXECUTE FUNCTION "note_changed_person"();
--> statement-breakpoint
-- A revision is only ever added together with a change to its section.
CREATE FUNCTION "note_changed_list"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO changed_patients (patient_id)
	SELECT holder FROM patients, unnest(ARRAY[id, joined_to]) holder
	WHERE id IN (NEW.patient_id, OLD.patient_id) AND holder IS NOT NULL
	ON CONFLICT DO NOTHING;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER "note_changes_on_save" AFTER INSERT OR UPDATE ON "sections"
FOR EACH ROW WHEN (NEW.key = 'medication-statements') EXECUTE FUNCTION "note_changed_list"();
--> statement-breakpoint
CREATE TRIGGER "note_changes_on_delete" AFTER DELETE ON "sections"
FOR EACH ROW WHEN (OLD.key = 'medication-statements') EXECUTE FUNCTION "note_changed_list"();
