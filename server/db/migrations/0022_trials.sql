CREATE TABLE "trials" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"title" text NOT NULL,
	"medication_id" uuid,
	"measure" jsonb NOT NULL,
	"direction" text NOT NULL,
	"target_value" double precision,
	"started_on" date NOT NULL,
	"review_on" date NOT NULL,
	"baseline_days" integer NOT NULL,
	"onset_days" integer NOT NULL,
	"is_shared" boolean NOT NULL,
	"order_id" uuid,
	"stamp" uuid DEFAULT gen_random_uuid() NOT NULL,
	"closed" jsonb,
	"seen" jsonb,
	"deleted_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "trials" ADD CONSTRAINT "trials_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trials" ADD CONSTRAINT "trials_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trials" ADD CONSTRAINT "trials_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trials" ADD CONSTRAINT "trials_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "trials_patient_id_index" ON "trials" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "trials_practice_id_review_on_index" ON "trials" USING btree ("practice_id","review_on");--> statement-breakpoint
-- A verdict that a server remembers holds only while its trial's stamp stays the same.
CREATE FUNCTION "restamp_trial"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	NEW.stamp := gen_random_uuid();
	RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER "restamp_trial" BEFORE UPDATE ON "trials"
FOR EACH ROW EXECUTE FUNCTION "restamp_trial"();
--> statement-breakpoint
-- Its argument is the kind of measure that the table holds. Without one, the table bears on every trial.
CREATE FUNCTION "restamp_trials"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	changed uuid[] := '{}';
BEGIN
	IF TG_OP <> 'DELETE' THEN
		changed := changed || array(SELECT DISTINCT patient_id FROM new_rows);
	END IF;
	IF TG_OP <> 'INSERT' THEN
		changed := changed || array(SELECT DISTINCT patient_id FROM old_rows);
	END IF;
	UPDATE trials SET stamp = DEFAULT
	WHERE patient_id = ANY (changed) AND closed IS NULL AND deleted_at IS NULL
		AND (TG_NARGS = 0 OR measure ->> 'kind' = TG_ARGV[0]);
	RETURN NULL;
END $$;
--> statement-breakpoint
DO $$
DECLARE
	source record;
	event record;
BEGIN
	FOR source IN SELECT * FROM (VALUES
		('metric_values', '''metric'''),
		('lab_results', '''lab'''),
		('check_ins', '''check-in'''),
		('sections', '''check-in'''),
		('medications', ''),
		('dose_logs', '')
	) AS sources (name, argument) LOOP
		FOR event IN SELECT * FROM (VALUES
			('insert', 'NEW TABLE AS new_rows'),
			('update', 'OLD TABLE AS old_rows NEW TABLE AS new_rows'),
			('delete', 'OLD TABLE AS old_rows')
		) AS events (name, tables) LOOP
			EXECUTE format(
				'CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s FOR EACH STATEMENT EXECUTE FUNCTION restamp_trials(%s)',
				'restamp_trials_on_' || event.name, event.name, source.name, event.tables, source.argument
			);
		END LOOP;
	END LOOP;
END $$;
--> statement-breakpoint
UPDATE "care_plans" SET "content" = "content" || '{"trials": []}';
--> statement-breakpoint
UPDATE "templates" SET "body" = jsonb_set("body", '{content,trials}', '[]') WHERE "body" ->> 'kind' = 'plan';
