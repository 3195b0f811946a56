CREATE TABLE "answer_drafts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"patient_id" uuid NOT NULL,
	"form_id" uuid NOT NULL,
	"holder" text NOT NULL,
	"answers" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "form_files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"practice_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"patient_id" uuid NOT NULL,
	"holder" text NOT NULL,
	"response_id" uuid
);
--> statement-breakpoint
CREATE TABLE "form_links" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"patient_id" uuid NOT NULL,
	"token_hash" text NOT NULL,
	"holder" text NOT NULL,
	"email" text,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "form_links_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "form_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"patient_id" uuid NOT NULL,
	"form_id" uuid NOT NULL,
	"appointment_id" uuid,
	"send_at" timestamp with time zone,
	"every_days" integer,
	"until" date,
	"sent_at" timestamp with time zone,
	"tell_at" timestamp with time zone,
	"times_told" integer DEFAULT 0 NOT NULL,
	"closed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "form_responses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"patient_id" uuid NOT NULL,
	"form_id" uuid NOT NULL,
	"form_version" integer NOT NULL,
	"scored_as" integer NOT NULL,
	"title" text NOT NULL,
	"date" date NOT NULL,
	"author_id" uuid,
	"author_name" text,
	"filled_as" text NOT NULL,
	"answers" jsonb NOT NULL,
	"missing" text[] NOT NULL,
	"is_scored" boolean NOT NULL,
	"score" double precision,
	"band" text,
	"subscales" jsonb NOT NULL,
	"alerts" jsonb NOT NULL,
	"alerted_at" timestamp with time zone,
	"alert_seen" jsonb,
	"signer" jsonb,
	"expires_at" timestamp with time zone,
	"withdrawn" jsonb,
	"deleted_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "form_settings" (
	"practice_id" uuid PRIMARY KEY NOT NULL,
	"urgent_help" text NOT NULL,
	"intake_sections" text[] NOT NULL,
	"version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "form_versions" (
	"form_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"definition" jsonb NOT NULL,
	"scored_as" integer NOT NULL,
	"published_by" text NOT NULL,
	"published_at" timestamp with time zone NOT NULL,
	CONSTRAINT "form_versions_form_id_number_pk" PRIMARY KEY("form_id","number")
);
--> statement-breakpoint
CREATE TABLE "forms" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"facts" jsonb NOT NULL,
	"draft" jsonb,
	"published_version" integer,
	"not_carried_over" jsonb NOT NULL,
	"is_archived" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "files" ALTER COLUMN "uploaded_by" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "answer_drafts" ADD CONSTRAINT "answer_drafts_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_drafts" ADD CONSTRAINT "answer_drafts_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_drafts" ADD CONSTRAINT "answer_drafts_form_id_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_files" ADD CONSTRAINT "form_files_id_files_id_fk" FOREIGN KEY ("id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_files" ADD CONSTRAINT "form_files_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_files" ADD CONSTRAINT "form_files_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_files" ADD CONSTRAINT "form_files_response_id_form_responses_id_fk" FOREIGN KEY ("response_id") REFERENCES "public"."form_responses"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_links" ADD CONSTRAINT "form_links_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_links" ADD CONSTRAINT "form_links_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_requests" ADD CONSTRAINT "form_requests_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_requests" ADD CONSTRAINT "form_requests_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_requests" ADD CONSTRAINT "form_requests_form_id_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_requests" ADD CONSTRAINT "form_requests_appointment_id_appointments_id_fk" FOREIGN KEY ("appointment_id") REFERENCES "public"."appointments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_form_id_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_version_fk" FOREIGN KEY ("form_id","form_version") REFERENCES "public"."form_versions"("form_id","number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_settings" ADD CONSTRAINT "form_settings_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_versions" ADD CONSTRAINT "form_versions_form_id_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "forms" ADD CONSTRAINT "forms_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "answer_drafts_patient_id_index" ON "answer_drafts" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "form_files_patient_id_index" ON "form_files" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "form_links_patient_id_index" ON "form_links" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "form_requests_patient_id_index" ON "form_requests" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "form_requests_appointment_id_index" ON "form_requests" USING btree ("appointment_id");--> statement-breakpoint
CREATE INDEX "form_requests_to_follow_up" ON "form_requests" USING btree ("tell_at") WHERE closed_at is null and (sent_at is null or tell_at is not null);--> statement-breakpoint
CREATE INDEX "form_responses_patient_id_created_at_index" ON "form_responses" USING btree ("patient_id","created_at");--> statement-breakpoint
CREATE INDEX "open_form_alerts" ON "form_responses" USING btree ("practice_id") WHERE alerted_at is not null and alert_seen is null;--> statement-breakpoint
CREATE INDEX "forms_practice_id_index" ON "forms" USING btree ("practice_id");--> statement-breakpoint
CREATE FUNCTION "refuse_form_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	RAISE EXCEPTION 'A published form, its answers and its signatures cannot be changed' USING ERRCODE = 'insufficient_privilege';
END $$;
--> statement-breakpoint
CREATE TRIGGER "versions_are_kept" BEFORE UPDATE OR DELETE OR TRUNCATE ON "form_versions"
FOR EACH STATEMENT EXECUTE FUNCTION "refuse_form_change"();
--> statement-breakpoint
CREATE TRIGGER "responses_are_kept" BEFORE DELETE OR TRUNCATE ON "form_responses"
FOR EACH STATEMENT EXECUTE FUNCTION "refuse_form_change"();
--> statement-breakpoint
CREATE TRIGGER "responses_take_only_marks" BEFORE UPDATE ON "form_responses" FOR EACH ROW
WHEN (
	to_jsonb(OLD) - '{patient_id,alerted_at,alert_seen,withdrawn,deleted_at}'::text[]
		<> to_jsonb(NEW) - '{patient_id,alerted_at,alert_seen,withdrawn,deleted_at}'::text[]
	OR (OLD.withdrawn IS NOT NULL AND OLD.withdrawn IS DISTINCT FROM NEW.withdrawn)
	OR (OLD.alert_seen IS NOT NULL AND OLD.alert_seen IS DISTINCT FROM NEW.alert_seen)
	OR (NEW.signer IS NOT NULL AND NEW.deleted_at IS NOT NULL)
)
EXECUTE FUNCTION "refuse_form_change"();
--> statement-breakpoint
CREATE TRIGGER "restamp_trials_on_insert" AFTER INSERT ON "form_responses"
REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION restamp_trials('form');
--> statement-breakpoint
CREATE TRIGGER "restamp_trials_on_update" AFTER UPDATE ON "form_responses"
REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION restamp_trials('form');
