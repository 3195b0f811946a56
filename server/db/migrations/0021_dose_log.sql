CREATE TABLE "daily_reminders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_id" uuid NOT NULL,
	"time" text NOT NULL,
	"done_on" date NOT NULL
);
--> statement-breakpoint
CREATE TABLE "dose_logs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"patient_id" uuid NOT NULL,
	"medication_id" uuid NOT NULL,
	"date" date NOT NULL,
	"slot" text NOT NULL,
	"status" text NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"source_practice_id" uuid,
	"created_at" timestamp with time zone NOT NULL,
	"entered_in_error_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "daily_reminders" ADD CONSTRAINT "daily_reminders_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dose_logs" ADD CONSTRAINT "dose_logs_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dose_logs" ADD CONSTRAINT "dose_logs_medication_id_medications_id_fk" FOREIGN KEY ("medication_id") REFERENCES "public"."medications"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dose_logs" ADD CONSTRAINT "dose_logs_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dose_logs" ADD CONSTRAINT "dose_logs_source_practice_id_practices_id_fk" FOREIGN KEY ("source_practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "daily_reminders_account_id_time_index" ON "daily_reminders" USING btree ("account_id","time");--> statement-breakpoint
CREATE INDEX "daily_reminders_time_index" ON "daily_reminders" USING btree ("time");--> statement-breakpoint
CREATE INDEX "dose_logs_patient_id_date_index" ON "dose_logs" USING btree ("patient_id","date");--> statement-breakpoint
CREATE UNIQUE INDEX "dose_logs_one_mark" ON "dose_logs" USING btree ("medication_id","date","slot","patient_id") WHERE "dose_logs"."entered_in_error_at" is null;