ALTER TABLE "memberships" ADD COLUMN "held_for" text;--> statement-breakpoint
ALTER TABLE "practices" ADD COLUMN "imported_invoices" integer DEFAULT 0 NOT NULL;