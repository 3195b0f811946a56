CREATE TABLE "kept_answers" (
	"id" text PRIMARY KEY NOT NULL,
	"sealed" text,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "kept_answers_expires_at_index" ON "kept_answers" USING btree ("expires_at");