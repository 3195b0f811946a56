DROP INDEX "appointments_attended";--> statement-breakpoint
DROP INDEX "latest_results_by_test";--> statement-breakpoint
DROP INDEX "latest_results_by_name";--> statement-breakpoint
CREATE INDEX "active_care_links" ON "care_links" USING btree ("practice_id","patient_id","archived_at","withheld") WHERE status = 'active';--> statement-breakpoint
CREATE INDEX "appointments_attended" ON "appointments" USING btree ("practice_id","patient_id","date") WHERE status in ('arrived', 'completed');--> statement-breakpoint
CREATE INDEX "latest_results_by_test" ON "latest_results" USING btree ("test_key","patient_id","date","collected_at","created_at","id","number","comparator");--> statement-breakpoint
CREATE INDEX "latest_results_by_name" ON "latest_results" USING btree ("name","patient_id");--> statement-breakpoint
-- Those indexes spare a search the table's pages only where a vacuum has seen them since their last change.
ALTER TABLE "care_links" SET (autovacuum_vacuum_scale_factor = 0.001, autovacuum_vacuum_insert_scale_factor = 0.02);--> statement-breakpoint
ALTER TABLE "latest_results" SET (autovacuum_vacuum_scale_factor = 0.002, autovacuum_vacuum_insert_scale_factor = 0.02);--> statement-breakpoint
ALTER TABLE "appointments" SET (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_insert_scale_factor = 0.02);
