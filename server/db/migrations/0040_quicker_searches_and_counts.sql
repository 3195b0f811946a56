CREATE INDEX "medication_names" ON "medications" USING btree ("name") WHERE "medications"."entered_in_error_at" is null;--> statement-breakpoint
CREATE INDEX "latest_results_by_test" ON "latest_results" USING btree ("test_key","date","patient_id","number","comparator");--> statement-breakpoint
ALTER TABLE "unreviewed_results" ADD COLUMN "patient_id" uuid;--> statement-breakpoint
UPDATE unreviewed_results SET patient_id = result.patient_id FROM lab_results result WHERE result.id = result_id;--> statement-breakpoint
DELETE FROM unreviewed_results WHERE patient_id IS NULL;--> statement-breakpoint
ALTER TABLE "unreviewed_results" ALTER COLUMN "patient_id" SET NOT NULL;--> statement-breakpoint
CREATE INDEX "unreviewed_results_practice_id_patient_id_index" ON "unreviewed_results" USING btree ("practice_id","patient_id");--> statement-breakpoint
-- The three functions that write the table now give each row its patient.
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
		SELECT practice_id, result_id, patient_id FROM results_to_review WHERE result_id = changed
		ON CONFLICT DO NOTHING;
	END LOOP;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION "track_new_results"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	keys uuid[];
	changed uuid[];
BEGIN
	IF TG_TABLE_NAME = 'lab_reviews' THEN
		EXECUTE $sql$
			SELECT array_agg(DISTINCT result_key) FROM new_rows review, LATERAL (
				SELECT result_key FROM lab_results WHERE id = review.result_id OFFSET 0
			) result
		$sql$ INTO keys;
	ELSE
		SELECT array_agg(DISTINCT result_key) INTO keys FROM new_rows;
	END IF;
	IF keys IS NULL THEN RETURN NULL; END IF;

	EXECUTE 'SELECT array_agg(id) FROM lab_results WHERE result_key = ANY ($1)' INTO changed USING keys;
	EXECUTE 'DELETE FROM unreviewed_results WHERE result_id = ANY ($1)' USING changed;
	EXECUTE $sql$
		INSERT INTO unreviewed_results
		SELECT due.* FROM unnest($1) changed(id), LATERAL (
			SELECT practice_id, result_id, patient_id FROM results_to_review WHERE result_id = changed.id OFFSET 0
		) due
		ON CONFLICT DO NOTHING
	$sql$ USING changed;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION "track_link"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP <> 'INSERT' THEN
		DELETE FROM unreviewed_results WHERE practice_id = OLD.practice_id AND patient_id = OLD.patient_id;
	END IF;
	IF TG_OP <> 'DELETE' THEN
		-- Results are written under this lock, so one that is being added now is not missed.
		PERFORM FROM patients WHERE id = NEW.patient_id FOR NO KEY UPDATE;
		INSERT INTO unreviewed_results
		SELECT practice_id, result_id, patient_id FROM results_to_review
		WHERE practice_id = NEW.practice_id AND patient_id = NEW.patient_id
		ON CONFLICT DO NOTHING;
	END IF;
	RETURN NULL;
END
$$;
