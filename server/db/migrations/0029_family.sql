CREATE TABLE "proxies" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"patient_id" uuid NOT NULL,
	"role" text NOT NULL,
	"practice_id" uuid,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"relation" text NOT NULL,
	"status" text NOT NULL,
	"account_id" uuid,
	"token_hash" text,
	"expires_at" timestamp with time zone,
	"granted_by" text,
	"is_forewarned" boolean DEFAULT false NOT NULL,
	"since" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "proxies_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
ALTER TABLE "audit_entries" ADD COLUMN "acted_as" text;--> statement-breakpoint
ALTER TABLE "notes" ADD COLUMN "is_kept_from_guardians" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "threads" ADD COLUMN "is_kept_from_guardians" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "care_links" ADD COLUMN "tags" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "preferred_name" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "pronouns" text;--> statement-breakpoint
ALTER TABLE "practices" ADD COLUMN "guardian_age" integer DEFAULT 18 NOT NULL;--> statement-breakpoint
ALTER TABLE "proxies" ADD CONSTRAINT "proxies_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proxies" ADD CONSTRAINT "proxies_practice_id_practices_id_fk" FOREIGN KEY ("practice_id") REFERENCES "public"."practices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proxies" ADD CONSTRAINT "proxies_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "proxies_patient_id_index" ON "proxies" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "proxies_account_id_index" ON "proxies" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "proxies_practice_id_email_index" ON "proxies" USING btree ("practice_id","email");