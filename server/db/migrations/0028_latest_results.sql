CREATE TABLE "latest_results" (
	"id" uuid PRIMARY KEY NOT NULL,
	"patient_id" uuid NOT NULL,
	"name" text NOT NULL,
	"test_key" bigint NOT NULL,
	"date" date NOT NULL,
	"collected_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"number" double precision,
	"comparator" text
);
--> statement-breakpoint
ALTER TABLE "latest_results" ADD CONSTRAINT "latest_results_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "latest_results_by_name" ON "latest_results" USING btree ("name","patient_id","date","collected_at","created_at","id","test_key","number","comparator");--> statement-breakpoint
CREATE INDEX "appointments_attended" ON "appointments" USING btree ("practice_id","date","patient_id") WHERE status in ('arrived', 'completed');--> statement-breakpoint
-- The key is that of the index "lab_results_by_test".
CREATE VIEW "latest_of_results" AS
SELECT DISTINCT ON (patient_id, name, test_key)
	id, patient_id, name,
	hashtextextended(coalesce("name", '') || chr(31) || coalesce("loinc", '') || chr(31) || coalesce("specimen", '') || chr(31) || coalesce("unit", '') || chr(31) || coalesce("reference_range", '') || chr(31) || coalesce(case when "number" is not null then ltrim("value", '0123456789.,<>= -') end, ''), 0) AS test_key,
	date, coalesce(collected_at, '-infinity') AS collected_at, created_at, number, comparator
FROM lab_results WHERE retired_at IS NULL
ORDER BY patient_id, name, test_key, date DESC, collected_at DESC, created_at DESC, id DESC;
--> statement-breakpoint
-- Whoever changes a patient's results holds the lock on their record, so two of these never cross.
CREATE FUNCTION "track_latest_results"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	holders uuid[];
	names text[];
BEGIN
	IF TG_OP = 'INSERT' THEN
		SELECT array_agg(patient_id), array_agg(name) INTO holders, names
		FROM (SELECT DISTINCT patient_id, name FROM new_rows) changed;
	ELSE
		SELECT array_agg(patient_id), array_agg(name) INTO holders, names
		FROM (SELECT patient_id, name FROM new_rows UNION SELECT patient_id, name FROM old_rows) changed;
	END IF;
	IF holders IS NULL THEN RETURN NULL; END IF;

	EXECUTE $sql$
		DELETE FROM latest_results WHERE id = ANY (array(
			SELECT kept.id FROM unnest($1, $2) changed(patient_id, name), LATERAL (
				SELECT id FROM latest_results WHERE patient_id = changed.patient_id AND name = changed.name OFFSET 0
			) kept))
	$sql$ USING holders, names;
	EXECUTE $sql$
		INSERT INTO latest_results
		SELECT due.* FROM unnest($1, $2) changed(patient_id, name), LATERAL (
			SELECT * FROM latest_of_results WHERE patient_id = changed.patient_id AND name = changed.name OFFSET 0
		) due
	$sql$ USING holders, names;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER "track_latest_on_insert" AFTER INSERT ON "lab_results"
REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION "track_latest_results"();
--> statement-breakpoint
CREATE TRIGGER "track_latest_on_update" AFTER UPDATE ON "lab_results"
REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION "track_latest_results"();
--> statement-breakpoint
INSERT INTO "latest_results" SELECT * FROM "latest_of_results";
