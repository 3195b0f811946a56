CREATE TABLE "critical_alerts" (
	"practice_id" uuid NOT NULL,
	"result_id" uuid NOT NULL,
	"result_version" integer NOT NULL,
	"told_at" timestamp with time zone NOT NULL,
	CONSTRAINT "critical_alerts_practice_id_result_id_result_version_pk" PRIMARY KEY("practice_id","result_id","result_version")
);
--> statement-breakpoint
ALTER TABLE "critical_alerts" ADD CONSTRAINT "critical_alerts_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "critical_alerts" ADD CONSTRAINT "critical_alerts_result_id_lab_results_id_fk" FOREIGN KEY ("result_id") REFERENCES "public"."lab_results"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "critical_lab_results" ON "lab_results" USING btree ("patient_id") WHERE critical;