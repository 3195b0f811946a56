-- Triggers keep "unreviewed_results", so that no way of writing a result can leave it out of the queue.
CREATE VIEW "results_to_review" AS
SELECT link.practice_id, link.patient_id, result.id AS result_id
FROM care_links link
JOIN lab_results result ON result.patient_id = link.patient_id AND result.retired_at IS NULL
WHERE NOT EXISTS (
	SELECT FROM lab_reviews review
	WHERE review.result_id = result.id AND review.practice_id = link.practice_id
		AND review.result_version = result.version AND review.reopened_at IS NULL
);
--> statement-breakpoint
CREATE FUNCTION "track_result"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	changed uuid;
BEGIN
	IF TG_TABLE_NAME = 'lab_reviews' THEN changed := NEW.result_id; ELSE changed := NEW.id; END IF;
	DELETE FROM unreviewed_results WHERE result_id = changed;
	INSERT INTO unreviewed_results
	SELECT practice_id, result_id FROM results_to_review WHERE result_id = changed
	ON CONFLICT DO NOTHING;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER "track_result" AFTER INSERT OR UPDATE OF "patient_id", "version", "retired_at" ON "lab_results"
FOR EACH ROW EXECUTE FUNCTION "track_result"();
--> statement-breakpoint
CREATE TRIGGER "track_review" AFTER INSERT OR UPDATE ON "lab_reviews"
FOR EACH ROW EXECUTE FUNCTION "track_result"();
--> statement-breakpoint
CREATE FUNCTION "track_link"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP <> 'INSERT' THEN
		DELETE FROM unreviewed_results USING lab_results result
		WHERE practice_id = OLD.practice_id AND result_id = result.id AND result.patient_id = OLD.patient_id;
	END IF;
	IF TG_OP <> 'DELETE' THEN
		-- Results are written under this lock, so one that is being added now is not missed.
		PERFORM FROM patients WHERE id = NEW.patient_id FOR NO KEY UPDATE;
		INSERT INTO unreviewed_results
		SELECT practice_id, result_id FROM results_to_review
		WHERE practice_id = NEW.practice_id AND patient_id = NEW.patient_id
		ON CONFLICT DO NOTHING;
	END IF;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER "track_link" AFTER INSERT OR DELETE OR UPDATE OF "practice_id", "patient_id" ON "care_links"
FOR EACH ROW EXECUTE FUNCTION "track_link"();
--> statement-breakpoint
INSERT INTO unreviewed_results SELECT practice_id, result_id FROM results_to_review;
