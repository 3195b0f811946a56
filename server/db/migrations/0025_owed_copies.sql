ALTER TABLE "patients" ADD COLUMN "owes_copy" jsonb;--> statement-breakpoint
CREATE INDEX "patients_that_owe_a_copy" ON "patients" USING btree ("id") WHERE owes_copy is not null;