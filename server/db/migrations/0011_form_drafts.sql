CREATE TABLE "form_drafts" (
	"account_id" uuid NOT NULL,
	"context_id" uuid NOT NULL,
	"form" text NOT NULL,
	"content" text NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "form_drafts_account_id_context_id_form_pk" PRIMARY KEY("account_id","context_id","form")
);
--> statement-breakpoint
ALTER TABLE "form_drafts" ADD CONSTRAINT "form_drafts_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "form_drafts_updated_at_index" ON "form_drafts" USING btree ("updated_at");