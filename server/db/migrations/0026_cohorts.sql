CREATE TABLE "saved_searches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"name" text NOT NULL,
	"search" jsonb NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "saved_searches" ADD CONSTRAINT "saved_searches_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "saved_searches_practice_id_index" ON "saved_searches" USING btree ("practice_id");--> statement-breakpoint
CREATE INDEX "medications_by_name" ON "medications" USING btree ("name","patient_id","started_on","stopped_on") WHERE "medications"."entered_in_error_at" is null;--> statement-breakpoint
CREATE INDEX "lab_results_by_test" ON "lab_results" USING btree ("name",coalesce("loinc", ''),hashtextextended(coalesce("name", '') || chr(31) || coalesce("loinc", '') || chr(31) || coalesce("specimen", '') || chr(31) || coalesce("unit", '') || chr(31) || coalesce("reference_range", '') || chr(31) || coalesce(case when "number" is not null then ltrim("value", '0123456789.,<>= -') end, ''), 0));--> statement-breakpoint
CREATE INDEX "lab_results_by_name" ON "lab_results" USING btree ("name","patient_id","date",coalesce("collected_at", '-infinity'),"created_at","id");--> statement-breakpoint
CREATE INDEX "care_links_that_withhold" ON "care_links" USING btree ("practice_id") WHERE withheld <> '{}';--> statement-breakpoint
CREATE INDEX "joined_patients" ON "patients" USING btree ("joined_to") WHERE joined_to is not null;--> statement-breakpoint
CREATE INDEX "closed_patients" ON "patients" USING btree ("id") WHERE deleted_at is not null;--> statement-breakpoint
CREATE INDEX "replacing_problems" ON "problems" USING btree ("replaces_id") WHERE "problems"."replaces_id" is not null;--> statement-breakpoint
CREATE INDEX "problems_code_index" ON "problems" USING btree ("code" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "problems_name_index" ON "problems" USING gin ("name" gin_trgm_ops);