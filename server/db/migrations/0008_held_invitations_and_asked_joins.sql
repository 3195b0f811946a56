ALTER TABLE "invitations" ADD COLUMN "record_id" uuid;--> statement-breakpoint
ALTER TABLE "memberships" ADD COLUMN "invitation_token_hash" text;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_record_id_patients_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "invitations_patient_id_index" ON "invitations" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "invitations_waiting" ON "invitations" USING btree ("practice_id") WHERE status in ('held', 'asked');--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_invitationTokenHash_unique" UNIQUE("invitation_token_hash");--> statement-breakpoint
-- Archiving a chart, or correcting its email, used to leave its invitation open.
UPDATE "invitations" invitation SET "status" = 'revoked'
WHERE invitation.status = 'open' AND (
	EXISTS (
		SELECT FROM care_links link
		WHERE link.patient_id = invitation.patient_id AND link.archived_at IS NOT NULL
	) OR EXISTS (
		SELECT FROM sections section
		JOIN section_revisions revision ON revision.section_id = section.id AND revision.version = section.version
		WHERE section.patient_id = invitation.patient_id AND section.key = 'general-information'
			AND revision.saved_at > invitation.sent_at AND revision.answers ->> 'email' <> invitation.email
	)
);
