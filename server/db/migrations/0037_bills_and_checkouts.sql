CREATE TABLE "billing_details" (
	"practice_id" uuid PRIMARY KEY NOT NULL,
	"tax_id" text,
	"payment_note" text,
	"version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "visit_codings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"visit_id" uuid NOT NULL,
	"diagnoses" jsonb NOT NULL,
	"place_of_service" text NOT NULL,
	CONSTRAINT "visit_codings_visitId_unique" UNIQUE("visit_id")
);
--> statement-breakpoint
CREATE TABLE "checkouts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"invoice_id" uuid NOT NULL,
	"account_id" text NOT NULL,
	"session_id" text NOT NULL,
	"payment_id" text,
	"state" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"check_at" timestamp with time zone,
	CONSTRAINT "checkouts_sessionId_unique" UNIQUE("session_id"),
	CONSTRAINT "checkouts_paymentId_unique" UNIQUE("payment_id")
);
--> statement-breakpoint
CREATE TABLE "connected_accounts" (
	"practice_id" uuid PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"is_ready" boolean DEFAULT false NOT NULL,
	CONSTRAINT "connected_accounts_accountId_unique" UNIQUE("account_id")
);
--> statement-breakpoint
ALTER TABLE "billing_details" ADD CONSTRAINT "billing_details_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visit_codings" ADD CONSTRAINT "visit_codings_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visit_codings" ADD CONSTRAINT "visit_codings_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visit_codings" ADD CONSTRAINT "visit_codings_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visit_codings" ADD CONSTRAINT "visit_codings_visit_id_appointments_id_fk" FOREIGN KEY ("visit_id") REFERENCES "public"."appointments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_invoice_id_patient_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."patient_invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connected_accounts" ADD CONSTRAINT "connected_accounts_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "visit_codings_patient_id_index" ON "visit_codings" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "checkouts_invoice_id_index" ON "checkouts" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "checkouts_to_check" ON "checkouts" USING btree ("check_at") WHERE check_at is not null;