CREATE TABLE "genetics_earlier_files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"report_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"replaced_at" timestamp with time zone NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"source_practice_id" uuid
);
--> statement-breakpoint
CREATE TABLE "metric_resends" (
	"value_id" uuid NOT NULL,
	"import_id" uuid,
	CONSTRAINT "each_resend_once" UNIQUE NULLS NOT DISTINCT("value_id","import_id")
);
--> statement-breakpoint
DROP INDEX "each_metric_value_once";--> statement-breakpoint
ALTER TABLE "metric_values" ADD COLUMN "repeat_number" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "preferences" ADD COLUMN "device_time_zone" text;--> statement-breakpoint
ALTER TABLE "genetics_earlier_files" ADD CONSTRAINT "genetics_earlier_files_report_id_genetics_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "public"."genetics_reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "genetics_earlier_files" ADD CONSTRAINT "genetics_earlier_files_file_id_genetics_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."genetics_files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "genetics_earlier_files" ADD CONSTRAINT "genetics_earlier_files_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "genetics_earlier_files" ADD CONSTRAINT "genetics_earlier_files_source_practice_id_practices_id_fk" FOREIGN KEY ("source_practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "metric_resends" ADD CONSTRAINT "metric_resends_value_id_metric_values_id_fk" FOREIGN KEY ("value_id") REFERENCES "public"."metric_values"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "metric_resends" ADD CONSTRAINT "metric_resends_import_id_metric_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."metric_imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "genetics_earlier_files_report_id_index" ON "genetics_earlier_files" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "metric_resends_import_id_index" ON "metric_resends" USING btree ("import_id");--> statement-breakpoint
CREATE UNIQUE INDEX "each_metric_value_once" ON "metric_values" USING btree ("patient_id","fingerprint","repeat_number") WHERE entered_in_error_at is null;--> statement-breakpoint
-- These sources each have one method. Fingerprints stay as they are, and still match.
UPDATE metric_values
SET metric = CASE source WHEN 'apple-health' THEN 'hrv-sdnn' ELSE 'hrv-rmssd' END
WHERE metric = 'hrv' AND source IN ('apple-health', 'fitbit', 'oura');
--> statement-breakpoint
-- Of the totals that were typed for one day, only the last stands, as in core/metrics/count-once.ts.
WITH retyped AS (
  SELECT patient_id, metric, day, max(created_at) AS last_typed
  FROM metric_values
  WHERE source = 'manual' AND local_start IS NULL AND counted IS NOT NULL AND entered_in_error_at IS NULL
  GROUP BY patient_id, metric, day
  HAVING count(*) > 1
), ranked AS (
  SELECT id, local_start,
    coalesce(sum(counted) FILTER (WHERE local_start IS NOT NULL) OVER its_day, 0) AS timed,
    row_number() OVER (
      its_day ORDER BY local_start IS NULL AND (source <> 'manual' OR created_at = last_typed) DESC,
        value DESC, created_at, id
    ) AS place
  FROM metric_values JOIN retyped USING (patient_id, metric, day)
  WHERE entered_in_error_at IS NULL
  WINDOW its_day AS (PARTITION BY patient_id, metric, day)
)
UPDATE metric_values
SET counted = CASE place WHEN 1 THEN greatest(0, value - timed) ELSE 0 END
FROM ranked
WHERE ranked.id = metric_values.id AND ranked.local_start IS NULL;
--> statement-breakpoint
-- A glucose reading that came through two apps counts once, as in core/metrics/glucose-copies.ts.
WITH readings AS (
  SELECT id, patient_id, source, value, axis, seconds, floor(seconds / 150) AS slot,
    concat((source NOT IN ('dexcom', 'freestyle-libre'))::int, ' ', source, ' ', device) COLLATE "C" AS rank,
    coalesce(off_scale, CASE WHEN value <= 40 THEN 'Low' WHEN value >= 400 THEN 'High' END) AS side
  FROM metric_values,
    LATERAL (VALUES ('clock', date_part('epoch', local_start)), ('instant', date_part('epoch', started_at))) AS times(axis, seconds)
  WHERE metric = 'glucose' AND local_start IS NOT NULL AND entered_in_error_at IS NULL
), nearby AS MATERIALIZED (
  SELECT *, slot + step AS near_slot FROM readings, generate_series(-1, 1) AS step
)
UPDATE metric_values
SET counted = 0
WHERE id IN (
  SELECT copy.id
  FROM readings copy
  JOIN nearby trusted
    ON trusted.patient_id = copy.patient_id AND trusted.axis = copy.axis AND trusted.near_slot = copy.slot
  WHERE trusted.rank < copy.rank
    AND abs(trusted.seconds - copy.seconds) <= CASE WHEN trusted.source = copy.source THEN 0 ELSE 150 END
    AND coalesce(abs(trusted.value - copy.value) <= 1, trusted.side = copy.side)
);
