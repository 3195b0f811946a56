CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE TABLE "unreviewed_results" (
	"practice_id" uuid NOT NULL,
	"result_id" uuid NOT NULL,
	CONSTRAINT "unreviewed_results_practice_id_result_id_pk" PRIMARY KEY("practice_id","result_id")
);
--> statement-breakpoint
CREATE INDEX "unreviewed_results_result_id_index" ON "unreviewed_results" USING btree ("result_id");--> statement-breakpoint
CREATE INDEX "lab_results_created_at_index" ON "lab_results" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "care_links_practice_id_status_since_index" ON "care_links" USING btree ("practice_id","status","since");--> statement-breakpoint
CREATE INDEX "patient_accounts_patient_id_index" ON "patient_accounts" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "patients_birth_date_index" ON "patients" USING btree ("birth_date");--> statement-breakpoint
CREATE INDEX "patients_last_name_key_first_name_key_index" ON "patients" USING btree ("last_name_key","first_name_key");--> statement-breakpoint
CREATE INDEX "patients_by_text" ON "patients" USING gin ("search_text" gin_trgm_ops) WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "appointments_branch_id_date_index" ON "appointments" USING btree ("branch_id","date");--> statement-breakpoint
CREATE INDEX "appointments_practice_id_starts_at_index" ON "appointments" USING btree ("practice_id","starts_at");--> statement-breakpoint
CREATE INDEX "appointments_practice_id_updated_at_index" ON "appointments" USING btree ("practice_id","updated_at");--> statement-breakpoint
CREATE INDEX "appointments_requested" ON "appointments" USING btree ("practice_id") WHERE status = 'requested';--> statement-breakpoint
CREATE INDEX "section_revisions_saved_at_index" ON "section_revisions" USING btree ("saved_at");