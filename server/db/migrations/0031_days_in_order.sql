-- A year of one metric was spread over as many pages as it has days.
CLUSTER "metric_days" USING "metric_days_patient_id_metric_day_pk";
--> statement-breakpoint
-- Only one section holds ratings, so a save of any other no longer looks for trials.
DROP TRIGGER "restamp_trials_on_insert" ON "sections";
--> statement-breakpoint
DROP TRIGGER "restamp_trials_on_update" ON "sections";
--> statement-breakpoint
DROP TRIGGER "restamp_trials_on_delete" ON "sections";
--> statement-breakpoint
CREATE FUNCTION "restamp_rating_trials"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	UPDATE trials SET stamp = DEFAULT
	WHERE patient_id IN (NEW.patient_id, OLD.patient_id) AND closed IS NULL AND deleted_at IS NULL
		AND measure ->> 'kind' = 'check-in';
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER "restamp_trials_on_save" AFTER INSERT OR UPDATE ON "sections"
FOR EACH ROW WHEN (NEW.key = 'functional-lifestyle') EXECUTE FUNCTION restamp_rating_trials();
--> statement-breakpoint
CREATE TRIGGER "restamp_trials_on_delete" AFTER DELETE ON "sections"
FOR EACH ROW WHEN (OLD.key = 'functional-lifestyle') EXECUTE FUNCTION restamp_rating_trials();
