CREATE TABLE "fees" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"amount" integer NOT NULL,
	"tax_percent" double precision NOT NULL,
	"procedure_code" text,
	"visit_type_ids" uuid[] NOT NULL,
	"visits" integer,
	"is_retired" boolean NOT NULL,
	"version" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "patient_invoices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"author_id" uuid,
	"number" integer,
	"issued_on" date,
	"lines" jsonb NOT NULL,
	"total" integer NOT NULL,
	"note" text,
	"visit_id" uuid,
	"occasion" text,
	"provider_id" uuid,
	"provider_name" text,
	"service_date" date,
	"author_name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "patient_invoices_practiceId_number_unique" UNIQUE("practice_id","number")
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"author_id" uuid,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"amount" integer NOT NULL,
	"applied" integer NOT NULL,
	"invoice_id" uuid,
	"reverses_id" uuid,
	"method" text,
	"reference" text,
	"note" text,
	"author_name" text,
	"date" date NOT NULL,
	"recorded_at" timestamp with time zone NOT NULL,
	CONSTRAINT "ledger_entries_practiceId_reference_unique" UNIQUE("practice_id","reference"),
	CONSTRAINT "applied_to_an_invoice" CHECK (applied = 0 or invoice_id is not null)
);
--> statement-breakpoint
CREATE TABLE "packages" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"name" text NOT NULL,
	"visits" integer NOT NULL,
	"visit_type_ids" uuid[] NOT NULL,
	"is_ended" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "settlements" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"practice_id" uuid NOT NULL,
	"visit_id" uuid NOT NULL,
	"package_id" uuid,
	CONSTRAINT "settlements_visitId_unique" UNIQUE("visit_id")
);
--> statement-breakpoint
ALTER TABLE "practices" ADD COLUMN "currency" text DEFAULT 'USD' NOT NULL;--> statement-breakpoint
ALTER TABLE "fees" ADD CONSTRAINT "fees_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_invoices" ADD CONSTRAINT "patient_invoices_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_invoices" ADD CONSTRAINT "patient_invoices_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_invoices" ADD CONSTRAINT "patient_invoices_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_invoices" ADD CONSTRAINT "patient_invoices_visit_id_appointments_id_fk" FOREIGN KEY ("visit_id") REFERENCES "public"."appointments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_invoices" ADD CONSTRAINT "patient_invoices_provider_id_memberships_id_fk" FOREIGN KEY ("provider_id") REFERENCES "public"."memberships"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_invoice_id_patient_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."patient_invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_reverses_id_ledger_entries_id_fk" FOREIGN KEY ("reverses_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packages" ADD CONSTRAINT "packages_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packages" ADD CONSTRAINT "packages_invoice_id_patient_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."patient_invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_visit_id_appointments_id_fk" FOREIGN KEY ("visit_id") REFERENCES "public"."appointments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_package_id_packages_id_fk" FOREIGN KEY ("package_id") REFERENCES "public"."packages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "fees_practice_id_index" ON "fees" USING btree ("practice_id");--> statement-breakpoint
CREATE INDEX "patient_invoices_patient_id_index" ON "patient_invoices" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "patient_invoices_visit_id_index" ON "patient_invoices" USING btree ("visit_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_charge_and_one_void" ON "ledger_entries" USING btree ("invoice_id","kind") WHERE kind in ('charge', 'void');--> statement-breakpoint
CREATE UNIQUE INDEX "one_reversal" ON "ledger_entries" USING btree ("reverses_id") WHERE kind = 'reversal';--> statement-breakpoint
CREATE INDEX "ledger_entries_patient_id_index" ON "ledger_entries" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_invoice_id_index" ON "ledger_entries" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_practice_id_date_index" ON "ledger_entries" USING btree ("practice_id","date");--> statement-breakpoint
CREATE INDEX "packages_invoice_id_index" ON "packages" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "settlements_package_id_index" ON "settlements" USING btree ("package_id");--> statement-breakpoint
CREATE FUNCTION "refuse_billing_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	-- Merging charts or ending a link moves a row to another chart, and changes nothing else of it.
	IF TG_OP = 'UPDATE' AND to_jsonb(NEW) - 'patient_id' = to_jsonb(OLD) - 'patient_id' THEN
		RETURN NEW;
	END IF;
	RAISE EXCEPTION 'Issued invoices and the ledger can only be added to' USING ERRCODE = 'insufficient_privilege';
END
$$;
--> statement-breakpoint
CREATE TRIGGER "ledger_is_append_only" BEFORE UPDATE OR DELETE ON "ledger_entries"
FOR EACH ROW EXECUTE FUNCTION "refuse_billing_change"();
--> statement-breakpoint
CREATE TRIGGER "ledger_is_never_emptied" BEFORE TRUNCATE ON "ledger_entries"
FOR EACH STATEMENT EXECUTE FUNCTION "refuse_billing_change"();
--> statement-breakpoint
CREATE TRIGGER "issued_invoice_never_changes" BEFORE UPDATE OR DELETE ON "patient_invoices"
FOR EACH ROW WHEN (OLD."number" IS NOT NULL) EXECUTE FUNCTION "refuse_billing_change"();
--> statement-breakpoint
-- Owners, the Front desk under any name, and the administrators who could hand out that role and must still be able to.
UPDATE "roles" SET "rights" = array_append("rights", 'patient-billing'), "version" = "version" + 1
WHERE 'view-patients' = ANY("rights") AND (
	"is_owner"
	OR lower("name") = 'front desk'
	OR "description" = 'Names, contact details and appointments. Nothing clinical.'
	OR "rights" && ARRAY['manage-staff', 'manage-roles', 'manage-practice']
		AND "rights" @> ARRAY['edit-patients', 'manage-appointments']
);
--> statement-breakpoint
UPDATE "roles" SET "description" = 'Names, contact details, appointments and billing. Nothing clinical.'
WHERE "description" = 'Names, contact details and appointments. Nothing clinical.' AND 'patient-billing' = ANY("rights");
