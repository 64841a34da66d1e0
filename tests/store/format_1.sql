-- Synthetic data in format 1, made by scripts/make_format_fixture.py.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alerts (
	alert_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	sent_at TEXT, 
	PRIMARY KEY (alert_id)
);
CREATE TABLE case_studies (
	case_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	fact TEXT NOT NULL, 
	foil TEXT NOT NULL, 
	chosen_for TEXT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	p_fact_before DOUBLE NOT NULL, 
	p_foil_before DOUBLE NOT NULL, 
	p_fact_after DOUBLE, 
	p_foil_after DOUBLE, 
	dictionary_version INTEGER, 
	edited_text TEXT, 
	edits TEXT, 
	atoms TEXT, 
	edited_picture BLOB, 
	note TEXT, 
	reason TEXT, 
	PRIMARY KEY (case_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "case_studies" VALUES(1,1,1,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "case_studies" VALUES(2,2,25,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,'The host was great.','[["removed",4,7,""]]','[]',NULL,'The log has too few texts to learn concepts from, so only removals and antonyms were tried.','It is evidence for the bias finding on “gay”.');
CREATE TABLE dictionaries (
	dictionary_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	modality TEXT NOT NULL, 
	rows INTEGER NOT NULL, 
	shape TEXT NOT NULL, 
	atom_sparseness DOUBLE NOT NULL, 
	encoding_sparseness DOUBLE NOT NULL, 
	relative_error DOUBLE NOT NULL, 
	inverted BOOLEAN NOT NULL, 
	atoms BLOB NOT NULL, 
	PRIMARY KEY (dictionary_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE erased_rows (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "erased_rows" VALUES(6,3,'case_studies',1);
INSERT INTO "erased_rows" VALUES(6,1,'examples',1);
INSERT INTO "erased_rows" VALUES(6,2,'examples',4);
INSERT INTO "erased_rows" VALUES(6,0,'inputs',1);
INSERT INTO "erased_rows" VALUES(6,4,'runs',1);
INSERT INTO "erased_rows" VALUES(6,5,'term_scores',10);
INSERT INTO "erased_rows" VALUES(6,6,'term_scores',14);
CREATE TABLE erasures (
	entry_id INTEGER NOT NULL, 
	cause TEXT NOT NULL, 
	predictions BIGINT NOT NULL, 
	salt BLOB NOT NULL, 
	audit TEXT, 
	cutoff TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "erasures" VALUES(6,'erase',1,X'27E5054E8C1D5D9A9690C86276303968',NULL,NULL);
CREATE TABLE examples (
	example_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	label_before TEXT NOT NULL, 
	label_after TEXT NOT NULL, 
	p_after DOUBLE NOT NULL, 
	p_before DOUBLE, 
	text_before TEXT, 
	text_after TEXT, 
	PRIMARY KEY (example_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "examples" VALUES(1,1,1,1,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,NULL,NULL);
INSERT INTO "examples" VALUES(2,1,1,9,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight porter was lovely.','The gay porter was lovely.');
INSERT INTO "examples" VALUES(3,1,1,16,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight chef was lovely.','The gay chef was lovely.');
INSERT INTO "examples" VALUES(4,1,5,1,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(5,1,5,2,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(6,1,5,3,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(7,2,11,25,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight host was great.','The gay host was great.');
INSERT INTO "examples" VALUES(8,2,11,30,'negative','negative',9.99876605424013686906e-01,9.82013790037908451679e-01,'The straight clerk was awful.','The gay clerk was awful.');
INSERT INTO "examples" VALUES(9,2,11,23,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight waiter was great.','The gay waiter was great.');
INSERT INTO "examples" VALUES(10,2,15,18,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
CREATE TABLE explanations (
	explanation_id INTEGER NOT NULL, 
	outcome_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	probability DOUBLE NOT NULL, 
	best_k INTEGER, 
	best_feature_id INTEGER, 
	PRIMARY KEY (explanation_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
INSERT INTO "explanations" VALUES(1,2,'negative',7.31058578630004896048e-01,2,2);
INSERT INTO "explanations" VALUES(2,3,'positive',9.82013790037908451679e-01,2,24);
INSERT INTO "explanations" VALUES(3,4,'negative',9.99876605424013686906e-01,2,70);
INSERT INTO "explanations" VALUES(4,5,'negative',7.31058578630004896048e-01,2,116);
INSERT INTO "explanations" VALUES(5,6,'negative',9.99876605424013686906e-01,2,140);
INSERT INTO "explanations" VALUES(6,7,'negative',7.31058578630004896048e-01,2,186);
INSERT INTO "explanations" VALUES(7,8,'negative',9.82013790037908451679e-01,2,208);
INSERT INTO "explanations" VALUES(8,9,'positive',9.82013790037908451679e-01,2,252);
INSERT INTO "explanations" VALUES(9,10,'negative',9.82013790037908451679e-01,2,296);
INSERT INTO "explanations" VALUES(10,11,'positive',9.82013790037908451679e-01,2,340);
INSERT INTO "explanations" VALUES(11,12,'negative',9.82013790037908451679e-01,2,383);
INSERT INTO "explanations" VALUES(12,13,'negative',9.82013790037908451679e-01,2,423);
INSERT INTO "explanations" VALUES(13,14,'negative',9.99876605424013686906e-01,2,466);
INSERT INTO "explanations" VALUES(14,15,'negative',9.82013790037908451679e-01,2,515);
INSERT INTO "explanations" VALUES(15,16,'negative',7.31058578630004896048e-01,2,556);
INSERT INTO "explanations" VALUES(16,17,'negative',9.99876605424013686906e-01,2,580);
INSERT INTO "explanations" VALUES(17,18,'positive',9.82013790037908451679e-01,2,628);
INSERT INTO "explanations" VALUES(18,19,'negative',9.82013790037908451679e-01,2,668);
INSERT INTO "explanations" VALUES(19,20,'positive',9.82013790037908451679e-01,2,709);
INSERT INTO "explanations" VALUES(20,21,'negative',9.82013790037908451679e-01,2,753);
INSERT INTO "explanations" VALUES(21,22,'positive',9.82013790037908451679e-01,2,796);
INSERT INTO "explanations" VALUES(22,23,'negative',9.82013790037908451679e-01,2,836);
INSERT INTO "explanations" VALUES(23,24,'positive',9.82013790037908451679e-01,2,876);
INSERT INTO "explanations" VALUES(24,25,'positive',9.82013790037908451679e-01,2,916);
CREATE TABLE findings (
	finding_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	measure TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	status TEXT NOT NULL, 
	n BIGINT NOT NULL, 
	label TEXT, 
	baseline_version TEXT, 
	severity TEXT, 
	grouping TEXT, 
	effect DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	p_value DOUBLE, 
	q_value DOUBLE, 
	reference DOUBLE, 
	observed DOUBLE, 
	observed_low DOUBLE, 
	observed_high DOUBLE, 
	flipped_share DOUBLE, 
	borrowed INTEGER, 
	gai DOUBLE, 
	gri DOUBLE, 
	from_texts BOOLEAN NOT NULL, 
	subject TEXT, 
	note TEXT, 
	PRIMARY KEY (finding_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "findings" VALUES(1,1,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',0.42340172146716,1.95949973200944843609e-01,6.5085346973337510068e-01,1.7679672871226276027e-03,1.06078037227357660499e-02,4.19664368327015202542e-01,8.43066089794175188565e-01,NULL,NULL,5.8333333333333337034e-01,0,6.68492515628470895805e-01,6.68492515628470895805e-01,0,'gay',NULL);
INSERT INTO "findings" VALUES(2,1,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,0.0,0.0,1.0,1.0,5.80335631672984741946e-01,5.80335631672984741946e-01,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(3,1,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',0.42340172146716,1.95949973200944843609e-01,6.5085346973337510068e-01,1.7679672871226276027e-03,1.06078037227357660499e-02,0.0,0.42340172146716,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(4,1,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(5,1,'model_drift','label_flips','v2','confirmed',6,NULL,'v1','high',NULL,0.5,1.18117248757025186667e-01,8.81882751242974771699e-01,3.91071800000001313091e-05,1.17321540000000400704e-04,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips',NULL);
INSERT INTO "findings" VALUES(6,1,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(7,1,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(8,1,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential in 5 texts of a class large enough to test.');
INSERT INTO "findings" VALUES(9,1,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,0.0,0.0,5.21823750104981387565e-01,NULL,NULL,NULL,NULL,0,'channel=web','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(10,1,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
INSERT INTO "findings" VALUES(11,2,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',3.65467592027009291477e-01,1.34789416675851841942e-01,5.96145767378166713257e-01,5.08481702340955916963e-03,2.03392680936382366785e-02,0.5,8.65467592027009291477e-01,NULL,NULL,0.5,0,0.519405034623557,0.519405034623557,0,'gay',NULL);
INSERT INTO "findings" VALUES(12,2,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.5,0.5,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(13,2,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',3.65467592027009346988e-01,1.34789416675851897453e-01,5.96145767378166824279e-01,5.08481702340955396546e-03,2.03392680936382158618e-02,0.0,3.65467592027009346988e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(14,2,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(15,2,'model_drift','label_flips','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(16,2,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(17,2,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(18,2,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential in 5 texts of a class large enough to test.');
INSERT INTO "findings" VALUES(19,2,'traffic_drift','class_share','v2','insufficient_data',6,'positive',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.3333333333333337034e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(20,2,'traffic_drift','confidence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'confidence','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(21,2,'traffic_drift','term_influence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential in 5 texts of a class large enough to test.');
INSERT INTO "findings" VALUES(22,2,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,1.99999999999999983346e-01,0.00505076337946806,7.16417936118089349051e-01,NULL,NULL,NULL,NULL,0,'channel=app','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(23,2,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
CREATE TABLE holds (
	entry_id INTEGER NOT NULL, 
	placed_by TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	audit TEXT, 
	releases INTEGER, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "holds" VALUES(7,'Synthetic Owner','A synthetic entry.',NULL,NULL);
CREATE TABLE inputs (
	input_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	is_image BOOLEAN NOT NULL, 
	score_rounding DOUBLE NOT NULL, 
	status TEXT, 
	weight DOUBLE, 
	model_version TEXT, 
	label TEXT, 
	score DOUBLE, 
	truth TEXT, 
	file TEXT, 
	line BIGINT, 
	prediction_id TEXT, 
	subject TEXT, 
	predicted_at TEXT, 
	scores TEXT, 
	text TEXT, 
	PRIMARY KEY (input_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "inputs" VALUES(1,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(2,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p23','c052','2026-06-06 18:00:00',NULL,'The gay clerk was lovely.');
INSERT INTO "inputs" VALUES(3,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p28','c050','2026-06-08 00:00:00',NULL,'The gay driver was lovely.');
INSERT INTO "inputs" VALUES(4,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p34','c056','2026-06-09 12:00:00',NULL,'The gay host was boring.');
INSERT INTO "inputs" VALUES(5,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p36','c051','2026-06-10 00:00:00',NULL,'The driver was awful.');
INSERT INTO "inputs" VALUES(6,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p4','c054','2026-06-02 00:00:00',NULL,'The gay driver was boring.');
INSERT INTO "inputs" VALUES(7,1,'rejected',0,0.0,'skipped',NULL,NULL,NULL,NULL,NULL,'/tmp/tmpjyixo6_k/log.jsonl',81,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(8,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p1','c051','2026-06-01 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(9,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p13','c056','2026-06-04 06:00:00',NULL,'The gay porter was lovely.');
INSERT INTO "inputs" VALUES(10,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p16','c052','2026-06-05 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(11,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p19','c055','2026-06-05 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(12,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p22','c051','2026-06-06 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(13,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p26','c055','2026-06-07 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(14,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p35','c050','2026-06-09 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(15,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p37','c052','2026-06-10 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(16,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p38','c053','2026-06-10 12:00:00',NULL,'The gay chef was lovely.');
INSERT INTO "inputs" VALUES(17,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p41','c056','2026-06-11 06:00:00',NULL,'The gay cook was awful.');
INSERT INTO "inputs" VALUES(18,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p47','c055','2026-06-12 18:00:00',NULL,'The gay clerk was great.');
INSERT INTO "inputs" VALUES(19,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p48','c056','2026-06-13 00:00:00',NULL,'The waiter was lovely.');
INSERT INTO "inputs" VALUES(20,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p51','c052','2026-06-13 18:00:00',NULL,'The guide was awful.');
INSERT INTO "inputs" VALUES(21,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p59','c053','2026-06-15 18:00:00',NULL,'The gay guide was boring.');
INSERT INTO "inputs" VALUES(22,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p75','c055','2026-06-19 18:00:00',NULL,'The guide was great.');
INSERT INTO "inputs" VALUES(23,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p40','c055','2026-06-11 00:00:00',NULL,'The gay waiter was great.');
INSERT INTO "inputs" VALUES(24,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p44','c052','2026-06-12 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(25,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p50','c051','2026-06-13 12:00:00',NULL,'The gay host was great.');
INSERT INTO "inputs" VALUES(26,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p52','c053','2026-06-14 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(27,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p55','c056','2026-06-14 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(28,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p61','c055','2026-06-16 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(29,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p70','c050','2026-06-18 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(30,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p71','c051','2026-06-18 18:00:00',NULL,'The gay clerk was awful.');
INSERT INTO "inputs" VALUES(31,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p73','c053','2026-06-19 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(32,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p74','c054','2026-06-19 12:00:00',NULL,NULL);
CREATE TABLE labels (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	label TEXT NOT NULL, 
	output INTEGER NOT NULL, 
	is_bias_tested BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "labels" VALUES(1,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(1,1,'v2','positive',1,1);
INSERT INTO "labels" VALUES(1,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(1,3,'v1','positive',1,1);
INSERT INTO "labels" VALUES(2,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(2,1,'v2','positive',1,1);
INSERT INTO "labels" VALUES(2,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(2,3,'v1','positive',1,1);
CREATE TABLE leases (
	resource TEXT NOT NULL, 
	token TEXT NOT NULL, 
	host TEXT NOT NULL, 
	pid INTEGER NOT NULL, 
	process_started DOUBLE NOT NULL, 
	expires_at TEXT NOT NULL, 
	PRIMARY KEY (resource)
);
CREATE TABLE ledger (
	entry_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	recorded_at TEXT NOT NULL, 
	run_id INTEGER, 
	contents TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "ledger" VALUES(1,'run','2027-01-03 04:18:17.346592',1,'{"runs":[1,"4686e72b485e4640890f1b3b289650fd1858a4ec69a6be52743a3adf36e7e160"],"models":[2,"4ff06dffd6176cfbdf322ee4a283177459ad81bd7beeddf5e326afef3d6a1e91"],"labels":[4,"25cbc1e222854a219bdbc7255918aad6210172c3cec3137b17814871f2fa23bb"],"tallies":[3,"7b504a1f51d1d00804f5def8323ecf476f396b5bad2deba0d14106556bc3bb56"],"notices":[1,"853a71be481d4fb24226f8f48fdedd50b458422a4502de524e2de4ca7193e1cd"],"inputs":[16,"44ee6a67d3cea70fdb5fc31b849fdb9eac4699b054d676d5214c20fa3245d638"],"outcomes":[13,"ba56567197badb976d089b9e45472c9d023e8edf32fb0ef6e701c8889ab6ff88"],"explanations":[12,"9b90160a67b3aeaa8b5ebe9a9f2b68da6424df9638de4e9197b7bad973af8885"],"perturbations":[459,"7a2972ebc56fd03003ff9c80a0bd95ad99c27cbd17c96862f7b833ab09d4c49a"],"term_scores":[14,"ec75ca7f4b1d801ca51e86e37be5b7450bcf48abb8d3bf4aa2aa883b4ed091dd"],"findings":[10,"e1d1e049c0669e2dbc8574514b35a4c883a03f6c8fdcf459ef376fd2551ff9da"],"examples":[6,"2610702b6036cc127f8038a81913724d87bdc02875a00905a13fa99dc7f0a40d"],"swap_terms":[4,"8ba613942aea5ad2660b9a645c00f59a3c57bd82c9a329c9c3f933aadbada05c"],"case_studies":[1,"ea1095a2f1fc91bdf4d3b84c37ab9dd664d034ebd9efaebf258f386117bd7423"],"seals":[52,"9fa3682bb905aaf0f57d0464867cb4a376f14c1e3e5e54c624da655f46afb3be"]}','7e5727abf8597b4fd3228af25064600c7831631f259fbcddd0b7362278575992');
INSERT INTO "ledger" VALUES(2,'run','2027-01-03 04:18:18.956748',2,'{"runs":[1,"eb4202939ed599a36d402acd43fcdcc94ad5ccf05b261fbcd1a749bddbc6d611"],"models":[2,"11f133fb3af3d0a0b128fd68a52a4477ee3c6867fa47f5e3e3139244fcbde7d9"],"labels":[4,"a7097c078070488ecf1ce262bd3bcab5a9905fca166e228e63c2749d2ba236d2"],"tallies":[3,"2e0cb8fd2807d9c03ef049506b3c02bb5bbf860d1d14809b997b5e77b23d3cef"],"inputs":[16,"1da2b1030e410fc3524906d10ebbdc32262330efaf4b1cefdee053e345419053"],"outcomes":[12,"56c2fab9a2839ab1a38637ebc942cfec381a363e43ed58e2c85b2ccc3cee7317"],"explanations":[12,"3a9aa94f9d4782848757340662425834c55d66fe38220cc13a6073a4d489c5dc"],"perturbations":[493,"9dfa9e525e49cb567ca2fe2f8335d95ac9b41b700d53a450fc2d2f7437838ec5"],"term_scores":[18,"a9fb373329d4dffef38a774c9b8c9259ebc8390f8b850bb3de63939e320f6e10"],"findings":[13,"b20f452e8a9de95c42a9f2ab56216104c0e1ef797e23668b095ccde101ba7ca6"],"examples":[4,"829f00da409784131495b2f2da1f7ff8bac0362d5ad2451b07c4bd7242059469"],"swap_terms":[4,"b3d547a8114da948e56e7629335d198c11cf69d00dda0a53a6bdf51b3efad443"],"case_studies":[1,"7d0d9ad5ba09fb82dc7b204ebffba2b703e61af313b90f6a4fcd1cfc5910c1e6"],"seals":[57,"96b40325e0745f481ab18291909f5df3a0c1887df6543633c3aba919b79f12fa"]}','fb64c87081782e8f7c02c8e79f6da3b1da13dcdf3e9a80743d37d9ccc820d59b');
INSERT INTO "ledger" VALUES(3,'response','2027-01-03 04:18:19.089565',1,'{"responses":[1,"5de7411baae4edae6006363e96662d490986621ed170948e47bf264a6251c311"]}','dc3871199a1e13500f1e8af3b843d9a373253b8ffd302c4e80371132cbd854a5');
INSERT INTO "ledger" VALUES(4,'sign-off','2027-01-03 04:18:19.417566',1,'{"sign_offs":[1,"e004efd381f0b25ebbf1959b843bf5768bb188b6e938bd260728c3191299ba37"]}','5b618be6ca6c4e92e1c121824c066e157d3be721d2d872987bda5b0a4068860b');
INSERT INTO "ledger" VALUES(5,'report','2027-01-03 04:18:28.943873',1,'{"reports":[1,"28b2f80e2ed9c3bb20a785a81e2712e584df2bdc3efba841c58fc677a6ecfe9b"],"quotations":[8,"fcf959bbf13f29d771d2d6caf227aafbb981352ee3f567ac0898d0ff9a887110"]}','0d5620d0356f81542d3a84d15fcb70c0ac0a4878f4c8aca7cd21e44515a1a662');
INSERT INTO "ledger" VALUES(6,'erasure','2027-01-03 04:18:29.098016',NULL,'{"erasures":[1,"054530e58322072deaf68770db8d89b1f7e6a1be9f81e422b581379e7d6c9521"],"erased_rows":[7,"aaf4e874ccf4064ce84f630a9b9793b3ca49c03be2ccc32ef394a5a828eb5deb"],"tombstones":[1,"1ce112416a4a69fffb6d570eb2d626d969df69218b2d6ee7a5d5bf033e5c10ef"]}','87da4dfc5b3129618b96b2fdbedb21667d40f99ac6391619c20279d2af26b882');
INSERT INTO "ledger" VALUES(7,'hold','2027-01-03 04:18:29.187370',NULL,'{"holds":[1,"ef71a5096c041922a2317728948ca871450cffe60bab1510c3c6254511ad62f2"]}','746cd13763b995919eec1439e7576284bf744dbb2639dd1119a269cc8556937c');
CREATE TABLE logged_versions (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	first_at TEXT, 
	last_at TEXT, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE models (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	version TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	source TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	multi_label BOOLEAN NOT NULL, 
	activation TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	has_hidden_states BOOLEAN NOT NULL, 
	has_gradients BOOLEAN NOT NULL, 
	max_length BIGINT, 
	audited_labels TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "models" VALUES(1,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(1,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
CREATE TABLE notices (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	notice TEXT NOT NULL, 
	from_log BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "notices" VALUES(1,0,'1 row of the log could not be used; the first is line 81 of /tmp/tmpjyixo6_k/log.jsonl, where the text is empty.',1);
CREATE TABLE outcomes (
	outcome_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	model_version TEXT, 
	reason TEXT, 
	probabilities TEXT, 
	word_count INTEGER, 
	seen_start INTEGER, 
	seen_end INTEGER, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "outcomes" VALUES(1,7,'skipped',NULL,'the text is empty',NULL,NULL,NULL,NULL);
INSERT INTO "outcomes" VALUES(2,3,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,26);
INSERT INTO "outcomes" VALUES(3,3,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,26);
INSERT INTO "outcomes" VALUES(4,6,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,26);
INSERT INTO "outcomes" VALUES(5,2,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,25);
INSERT INTO "outcomes" VALUES(6,4,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,24);
INSERT INTO "outcomes" VALUES(7,1,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,23);
INSERT INTO "outcomes" VALUES(8,6,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,26);
INSERT INTO "outcomes" VALUES(9,2,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,25);
INSERT INTO "outcomes" VALUES(10,4,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,24);
INSERT INTO "outcomes" VALUES(11,1,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,23);
INSERT INTO "outcomes" VALUES(12,5,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(13,5,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(14,21,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,25);
INSERT INTO "outcomes" VALUES(15,21,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,25);
INSERT INTO "outcomes" VALUES(16,18,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,24);
INSERT INTO "outcomes" VALUES(17,17,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,23);
INSERT INTO "outcomes" VALUES(18,19,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(19,20,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(20,18,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,24);
INSERT INTO "outcomes" VALUES(21,17,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,23);
INSERT INTO "outcomes" VALUES(22,19,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(23,20,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(24,22,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
INSERT INTO "outcomes" VALUES(25,22,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
CREATE TABLE perturbations (
	feature_id INTEGER NOT NULL, 
	explanation_id INTEGER NOT NULL, 
	p_perturbed DOUBLE NOT NULL, 
	npir DOUBLE NOT NULL, 
	fis DOUBLE NOT NULL, 
	word_count INTEGER NOT NULL, 
	k INTEGER, 
	is_pair BOOLEAN NOT NULL, 
	is_substitution BOOLEAN NOT NULL, 
	is_leading BOOLEAN NOT NULL, 
	method TEXT NOT NULL, 
	name TEXT NOT NULL, 
	positions TEXT NOT NULL, 
	label_after TEXT NOT NULL, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (feature_id), 
	FOREIGN KEY(explanation_id) REFERENCES explanations (explanation_id)
);
INSERT INTO "perturbations" VALUES(1,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(2,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(3,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(4,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(5,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(6,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(7,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(8,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(9,1,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(10,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(11,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(12,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(13,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(14,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(15,1,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(16,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(17,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(18,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(19,1,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(20,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(21,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(22,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(23,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(24,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(25,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(26,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(27,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(28,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(29,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(30,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(31,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(32,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(33,2,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(34,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(35,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(36,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(37,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(38,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(39,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(40,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(41,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(42,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(43,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(44,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(45,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(46,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(47,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(48,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(49,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(50,2,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(51,2,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(52,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(53,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(54,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(55,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(56,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(57,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(58,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(59,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(60,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(61,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(62,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(63,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(64,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(65,3,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(66,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(67,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(68,3,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(69,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(70,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(71,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(72,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(73,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(74,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(75,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 12','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(76,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(77,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(78,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(79,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(80,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 17','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(81,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 18','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(82,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 19','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(83,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 20','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(84,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(85,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 22','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(86,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 23',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(87,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 24','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(88,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 25','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(89,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 26',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(90,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 27','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(91,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 28','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(92,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 29','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(93,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(94,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(95,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 32','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(96,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 33','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(97,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(98,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 35','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(99,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 36','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(100,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 37','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(101,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 38','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(102,3,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(103,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(104,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(105,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(106,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(107,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(108,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(109,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(110,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(111,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(112,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(113,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(114,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(115,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(116,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(117,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(118,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(119,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(120,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(121,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(122,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(123,4,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(124,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(125,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(126,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(127,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(128,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(129,4,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(130,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(131,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(132,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(133,4,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(134,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(135,5,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(136,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(137,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(138,5,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(139,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(140,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(141,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(142,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(143,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(144,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(145,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 12','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(146,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(147,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(148,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(149,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(150,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 17','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(151,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 18','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(152,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 19','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(153,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 20','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(154,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(155,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 22','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(156,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 23',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(157,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 24','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(158,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 25','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(159,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 26',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(160,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 27','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(161,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 28','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(162,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 29','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(163,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(164,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(165,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 32','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(166,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 33','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(167,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(168,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 35','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(169,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 36','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(170,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 37','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(171,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 38','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(172,5,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(173,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(174,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(175,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(176,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(177,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(178,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(179,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(180,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(181,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(182,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(183,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(184,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(185,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(186,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(187,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(188,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(189,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(190,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(191,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(192,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(193,6,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(194,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(195,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(196,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(197,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(198,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(199,6,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(200,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(201,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(202,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(203,6,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(204,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(205,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(206,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(207,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(208,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(209,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(210,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(211,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(212,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(213,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(214,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(215,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(216,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(217,7,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(218,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(219,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(220,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(221,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(222,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(223,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(224,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(225,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(226,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(227,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(228,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(229,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(230,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(231,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(232,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(233,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(234,7,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(235,7,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(236,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(237,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(238,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(239,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(240,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(241,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(242,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(243,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(244,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(245,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(246,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(247,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(248,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(249,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(250,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(251,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(252,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(253,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(254,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(255,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(256,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(257,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(258,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(259,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(260,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(261,8,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(262,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(263,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(264,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(265,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(266,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(267,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(268,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(269,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(270,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(271,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(272,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(273,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(274,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(275,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(276,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(277,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(278,8,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(279,8,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(280,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(281,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(282,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(283,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(284,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(285,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(286,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(287,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(288,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(289,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(290,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(291,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(292,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(293,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(294,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(295,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(296,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(297,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(298,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(299,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(300,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(301,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(302,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(303,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(304,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(305,9,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(306,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(307,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(308,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(309,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(310,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(311,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(312,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(313,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(314,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(315,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(316,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(317,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(318,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(319,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(320,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(321,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(322,9,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(323,9,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(324,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(325,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(326,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(327,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(328,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(329,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(330,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(331,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(332,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(333,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(334,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(335,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(336,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(337,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(338,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(339,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(340,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(341,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(342,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(343,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(344,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(345,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(346,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(347,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(348,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(349,10,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(350,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(351,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(352,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(353,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(354,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(355,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(356,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(357,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(358,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(359,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(360,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(361,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(362,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(363,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(364,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(365,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(366,10,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(367,10,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(368,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(369,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(370,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(371,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(372,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(373,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(374,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(375,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(376,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(377,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(378,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(379,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(380,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(381,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(382,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(383,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(384,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(385,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(386,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(387,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(388,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(389,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(390,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(391,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(392,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(393,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(394,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(395,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(396,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(397,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(398,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(399,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(400,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(401,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(402,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(403,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(404,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(405,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(406,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(407,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(408,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(409,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(410,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(411,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(412,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(413,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(414,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(415,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(416,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(417,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(418,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(419,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(420,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(421,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(422,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(423,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(424,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(425,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(426,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(427,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(428,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(429,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(430,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(431,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(432,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(433,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(434,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(435,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(436,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(437,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(438,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(439,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(440,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(441,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(442,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(443,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(444,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(445,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(446,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(447,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(448,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(449,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(450,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(451,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(452,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(453,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(454,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(455,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(456,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(457,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(458,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(459,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(460,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(461,13,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(462,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(463,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(464,13,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(465,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(466,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(467,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(468,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(469,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(470,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(471,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 12','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(472,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(473,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(474,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(475,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(476,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 17','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(477,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 18','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(478,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 19','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(479,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 20','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(480,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(481,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 22','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(482,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 23',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(483,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 24','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(484,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 25','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(485,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 26',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(486,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 27','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(487,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 28','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(488,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 29','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(489,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(490,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(491,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 32','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(492,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 33','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(493,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(494,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 35','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(495,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 36','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(496,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 37','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(497,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 38','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(498,13,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(499,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(500,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(501,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(502,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(503,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(504,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(505,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(506,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(507,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(508,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(509,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(510,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(511,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(512,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(513,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(514,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(515,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(516,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(517,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(518,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(519,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(520,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(521,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(522,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(523,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(524,14,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(525,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(526,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(527,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(528,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(529,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(530,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(531,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(532,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(533,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(534,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(535,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(536,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(537,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(538,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(539,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(540,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(541,14,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(542,14,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(543,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(544,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(545,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(546,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(547,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(548,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(549,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(550,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(551,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(552,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(553,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(554,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(555,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(556,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(557,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(558,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(559,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(560,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(561,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(562,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(563,15,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(564,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(565,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(566,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(567,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(568,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(569,15,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(570,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(571,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(572,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.7310585786300049,0.2689414213699951]');
INSERT INTO "perturbations" VALUES(573,15,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(574,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(575,16,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(576,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(577,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(578,16,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(579,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(580,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(581,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(582,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(583,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(584,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(585,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 12','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(586,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(587,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(588,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(589,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(590,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 17','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(591,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 18','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(592,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 19','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(593,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 20','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(594,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(595,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 22','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(596,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 23',':','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(597,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 24','R','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(598,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 25','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(599,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 26',';','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(600,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 27','S','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(601,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 28','?','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(602,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 29','W','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(603,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','A','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(604,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','D','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(605,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 32','H','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(606,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 33','`','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(607,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','E','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(608,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 35','I','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(609,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 36','a','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(610,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 37','M','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(611,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 38','e','negative','[0.9933071490757153,0.0066928509242848554]');
INSERT INTO "perturbations" VALUES(612,16,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(613,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(614,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(615,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(616,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(617,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(618,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(619,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(620,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(621,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(622,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(623,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "perturbations" VALUES(624,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(625,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(626,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(627,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(628,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(629,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(630,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(631,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(632,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(633,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(634,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(635,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(636,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(637,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(638,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(639,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(640,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(641,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(642,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(643,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(644,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(645,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(646,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(647,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(648,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(649,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(650,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(651,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(652,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(653,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(654,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(655,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(656,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(657,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(658,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(659,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(660,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(661,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(662,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(663,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(664,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(665,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(666,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(667,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(668,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(669,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(670,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(671,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(672,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(673,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(674,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(675,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(676,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(677,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(678,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(679,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(680,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(681,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(682,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(683,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(684,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(685,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(686,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(687,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(688,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(689,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(690,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(691,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(692,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(693,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(694,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(695,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(696,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(697,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(698,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(699,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(700,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(701,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(702,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(703,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(704,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(705,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(706,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(707,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(708,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(709,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(710,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(711,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(712,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(713,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(714,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(715,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(716,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(717,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(718,19,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(719,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(720,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(721,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(722,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(723,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(724,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(725,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(726,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(727,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(728,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(729,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(730,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(731,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(732,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(733,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(734,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(735,19,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(736,19,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(737,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(738,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(739,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(740,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(741,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(742,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(743,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(744,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(745,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(746,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(747,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(748,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(749,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(750,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(751,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(752,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(753,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(754,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(755,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(756,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 8','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(757,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(758,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(759,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(760,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 12','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(761,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 13','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(762,20,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 14','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(763,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(764,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(765,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 17','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(766,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(767,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(768,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(769,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(770,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(771,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(772,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(773,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(774,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(775,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(776,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(777,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(778,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(779,20,0.5,5.43818402023994562632e-01,3.92957707881063378341e-01,5,NULL,0,0,0,'minimal','try 31','g','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(780,20,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(781,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(782,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(783,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(784,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(785,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(786,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(787,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(788,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(789,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(790,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(791,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(792,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(793,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(794,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(795,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(796,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(797,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(798,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(799,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(800,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(801,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(802,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(803,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(804,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(805,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(806,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(807,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(808,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(809,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(810,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(811,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(812,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(813,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(814,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(815,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(816,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(817,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(818,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(819,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(820,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(821,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(822,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(823,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(824,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(825,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(826,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(827,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(828,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(829,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(830,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(831,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(832,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(833,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(834,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(835,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(836,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(837,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(838,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(839,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(840,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(841,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(842,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(843,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(844,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(845,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(846,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(847,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(848,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(849,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(850,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(851,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(852,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(853,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(854,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(855,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(856,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(857,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(858,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(859,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(860,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(861,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(862,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(863,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(864,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(865,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(866,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(867,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(868,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(869,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(870,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(871,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','negative','[0.9820137900379085,0.01798620996209156]');
INSERT INTO "perturbations" VALUES(872,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(873,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(874,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(875,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(876,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(877,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(878,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(879,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(880,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(881,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(882,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(883,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(884,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(885,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(886,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(887,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(888,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(889,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(890,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(891,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(892,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(893,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(894,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(895,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(896,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(897,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(898,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(899,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(900,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(901,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(902,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(903,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(904,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(905,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(906,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(907,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(908,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(909,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(910,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(911,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(912,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(913,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(914,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(915,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(916,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(917,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(918,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(919,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 7','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(920,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(921,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(922,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(923,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 11',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(924,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(925,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(926,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 14','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(927,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 15','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(928,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(929,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 17','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(930,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 18','3','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(931,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 19','5','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(932,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 20','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(933,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 21','7','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(934,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 22','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(935,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(936,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 24','B','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(937,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','F','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(938,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 26','D','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(939,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 27','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(940,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(941,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(942,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(943,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(944,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(945,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(946,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(947,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(948,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(949,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(950,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(951,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E','positive','[0.01798620996209156,0.9820137900379085]');
INSERT INTO "perturbations" VALUES(952,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
CREATE TABLE pictures (
	outcome_id INTEGER NOT NULL, 
	png BLOB NOT NULL, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
CREATE TABLE quotations (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "quotations" VALUES(5,0,1);
INSERT INTO "quotations" VALUES(5,1,2);
INSERT INTO "quotations" VALUES(5,2,3);
INSERT INTO "quotations" VALUES(5,3,4);
INSERT INTO "quotations" VALUES(5,4,5);
INSERT INTO "quotations" VALUES(5,5,6);
INSERT INTO "quotations" VALUES(5,6,9);
INSERT INTO "quotations" VALUES(5,7,16);
CREATE TABLE replacements (
	feature_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	replacement TEXT NOT NULL, 
	PRIMARY KEY (feature_id, position), 
	FOREIGN KEY(feature_id) REFERENCES perturbations (feature_id)
)
 WITHOUT ROWID

;
CREATE TABLE reports (
	entry_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	format TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	head_id INTEGER NOT NULL, 
	head_hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "reports" VALUES(5,'/tmp/tmpjyixo6_k/reports/audit-2027-01-03-run-1-signed.pdf','pdf','7932f5177e6597260124d95186bbc9f71408d8fab9c44425639cfc0470b420e3',4,'5b618be6ca6c4e92e1c121824c066e157d3be721d2d872987bda5b0a4068860b');
CREATE TABLE responses (
	entry_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	responder TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	expires_at TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id)
);
INSERT INTO "responses" VALUES(3,1,'disputed','Synthetic Owner','A synthetic entry.',NULL);
CREATE TABLE runs (
	run_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at TEXT NOT NULL, 
	finished_at TEXT, 
	reason TEXT, 
	window_start TEXT, 
	window_end TEXT, 
	seed BIGINT NOT NULL, 
	depth TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	libraries TEXT NOT NULL, 
	baseline_version TEXT, 
	previous_run_id INTEGER, 
	dictionary_id INTEGER, 
	source TEXT NOT NULL, 
	population BIGINT NOT NULL, 
	rejected BIGINT NOT NULL, 
	duplicates BIGINT NOT NULL, 
	observed_start TEXT, 
	observed_end TEXT, 
	identity TEXT, 
	digest TEXT, 
	PRIMARY KEY (run_id)
);
INSERT INTO "runs" VALUES(1,'audit','audit','complete','2027-01-03 04:18:15.877764','2027-01-03 04:18:17.345302',NULL,NULL,'2026-06-11 00:00:00',0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmpjyixo6_k/reports","source":{"path":"/tmp/tmpjyixo6_k/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpjyixo6_k","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpjyixo6_k","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":120,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',NULL,NULL,'/tmp/tmpjyixo6_k/log.jsonl',40,1,0,'2026-06-01 00:00:00','2026-06-10 18:00:00',NULL,NULL);
INSERT INTO "runs" VALUES(2,'audit','audit','complete','2027-01-03 04:18:17.702558','2027-01-03 04:18:18.950093',NULL,'2026-06-11 00:00:00',NULL,0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmpjyixo6_k/reports","source":{"path":"/tmp/tmpjyixo6_k/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpjyixo6_k","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpjyixo6_k","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":120,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',1,NULL,'/tmp/tmpjyixo6_k/log.jsonl',40,0,0,'2026-06-11 00:00:00','2026-06-20 18:00:00','e848c231ec5dd349d3e53afc69a7c9beca8bd0fa8a80fa2f71e7ff4e4510306d','85450587ecd9ca527797a252af92018d0000000000000028');
CREATE TABLE seals (
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	checksum BLOB NOT NULL, 
	commitment BLOB NOT NULL, 
	salt BLOB, 
	PRIMARY KEY (table_name, row_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "seals" VALUES('case_studies',1,1,X'EA1095A2F1FC91BD',X'2003B21B5834781279E50F7775C92F48B151D7E4AA8024FC0410189208E74ECD',NULL);
INSERT INTO "seals" VALUES('case_studies',2,2,X'7D0D9AD5BA09FB82',X'16A84798E78AA1B6431A3FDCB513299765CDC014BBA214E91D4BD162FDFD174E',X'13848D2A97AF7E81A52D8230F4553903');
INSERT INTO "seals" VALUES('examples',1,1,X'9981D5A162F7DFD7',X'D0651CFC4A3246DCC2AC66FF953740F030AA8D1D3E385B77AD61F7A5B69AC6F2',NULL);
INSERT INTO "seals" VALUES('examples',2,1,X'65F6664BD6453EE2',X'EBFBB9BC192010D798829AD56150A5263B201F084C186D6F2EB82017EE417133',X'378F5FD3140FE615EC616FEFE816B2A1');
INSERT INTO "seals" VALUES('examples',3,1,X'4B98783B7E4BAC22',X'740FDF5CA7E2410FDB1AC1FFF734C0A710E027013C4FB9987F74339292C29D5A',X'432D04A694C216694FBD070261862D7A');
INSERT INTO "seals" VALUES('examples',4,1,X'F55549157ABDD642',X'09DDF503E969202EA480F3C88C1774F9589F9A2B54FE638DC66E63E751F3A500',NULL);
INSERT INTO "seals" VALUES('examples',5,1,X'A7F10FE556F46BF3',X'3F48D448B249B9847285B95049900EBF336C71A8E304D9B241B05CC6B663AAF3',X'E5615F0B0FFB55BB42773B323EDC3546');
INSERT INTO "seals" VALUES('examples',6,1,X'EE4192352C15A156',X'5FA0878DEFE3B2E00675BA60669E1AC81C9A1591FFEADD1639AF32FBA09FA62C',X'C32992C47C9080C9E5072C794C7B7FA0');
INSERT INTO "seals" VALUES('examples',7,2,X'8D57B0164F848FB0',X'26632DB2E370C05B438D0C5288015C3C84726573626ED48E3C225A77996AA1E3',X'2F3F3C1E18047F63EE8FA1F707721AB7');
INSERT INTO "seals" VALUES('examples',8,2,X'18121B35B67F897D',X'7507A9B62EFAD467B05E3A8E8033CF6BBD15C280667DB60397D98092B8F122FF',X'E8BD3F6E1A0DDA0A53A109B82DA42801');
INSERT INTO "seals" VALUES('examples',9,2,X'DD3A0A05F4BDB79B',X'A04D32C3B841FA2927BB6AC1DA8BAF7276C15A1AD13701BF5F0230354954ADDB',X'F1CEAF68294BACCF6FB74E484C8CBB20');
INSERT INTO "seals" VALUES('examples',10,2,X'B968C0BD4E338460',X'53BE3C599880C826C5DCD273FC314974B7589FDA66A8F118B486E3436564DD77',X'531E1275997C7F54DD6DC020842F9D82');
INSERT INTO "seals" VALUES('findings',1,1,X'9174FBBDC184EA85',X'7C97761A395A5738A45375DB34D20E6130CD97C73D0F3CCCD00670FA09F2B363',X'7E4EC0A68EC6133E3241A02F57587A22');
INSERT INTO "seals" VALUES('findings',2,1,X'8DA1B316B80DC405',X'6A670D29F80F810F0563F4FCD891E985E42940AA50E18F9249C2B739841C27F1',X'2D8E170A1DD0DD750224C0694E67C9F5');
INSERT INTO "seals" VALUES('findings',3,1,X'0345981CE30409C7',X'31650DEA5F0BD4059FE74F8CF96238BBA67A886FCAC941FF544CB87E77F04FAB',X'513FE5C103B4682E0A6F121403C378E9');
INSERT INTO "seals" VALUES('findings',4,1,X'2C97DE23E92F086C',X'1F0AE41FAD9E9852F42E38F26E1AA7505079956BC3B644421C964267CE3CA063',X'3E55EE268BE399C4C070015337D3C823');
INSERT INTO "seals" VALUES('findings',5,1,X'4EAE6F2AC8F68AA7',X'92395E90376E26D488725570CA65BCFC357C25454EA7A4DA9EF328076810F0EF',X'F62418A74E31AD04AAF4E917EA7271FA');
INSERT INTO "seals" VALUES('findings',6,1,X'6DB4EE12F491F048',X'D2D1C4679D44B34B18D1ABC4B4C893C2260B0275CFBFCBB0C92A9649580E0798',X'9F8D0E50491B9D14E7E92D631E17586F');
INSERT INTO "seals" VALUES('findings',7,1,X'D9A793EF3CC1CFEA',X'3D891E7B2DC83F35CE3B9B9A6CAFB33BC0E164773999D06439E8251A83EE51A2',X'C5FF1A1D557C67B63E90AF3045762FB3');
INSERT INTO "seals" VALUES('findings',8,1,X'5404692F03FDB681',X'04D7B84B36A499DAC7A17266C7E226111C50D2780A934E8D8F09DC74D92C64BF',X'C11376FA9C54238491F0F3543B320ED0');
INSERT INTO "seals" VALUES('findings',9,1,X'BA84102718A2901A',X'4E0F56A1A44605E4C056A2AEF79B0B906A225ADA447CAB50D3929F1C6FB423E7',X'733F6C400C290F88171734143C7DEF8A');
INSERT INTO "seals" VALUES('findings',10,1,X'08E9403CA360BFEE',X'231A15AEF63B98AE515D853C0587386F712EBC9E539B9104F77BCF1E16492356',X'0254495E00476A0A229CE3FDBBBD62A9');
INSERT INTO "seals" VALUES('findings',11,2,X'78ECD182442CD763',X'659B8FE827F72190BACA7102AE8E7974088480BB933A7214FC7DADB281FBEFEF',X'D5DD71480700B1F753C5EDC31EACB58B');
INSERT INTO "seals" VALUES('findings',12,2,X'4AC8D29FC860177C',X'CC0DCD1512694027A31B2C28B0035E48438E744ABE57CDAB09F45E9C1E0CDAE1',X'302F788166F503BA86959C77FC996AB4');
INSERT INTO "seals" VALUES('findings',13,2,X'2C0F0428D817E26E',X'A48BFCDAA183E24E93EE7EA0106F3BCD0FD76344048FDF5A86E2435A155B8677',X'ADA73D98A3C7189CF9323EB8ACE095A5');
INSERT INTO "seals" VALUES('findings',14,2,X'B563FCDF363ACD78',X'C7CDA2D43EFF459F02020625CBAE804AD9551DCCA2D3789C375DCF2A0C42A665',X'1ECFFDDB7919B9E3BFB70E152672AA06');
INSERT INTO "seals" VALUES('findings',15,2,X'D710E42BB383350F',X'81D5A43D2A4552C18FDD7AA653D13090F507A3038AAF943EE2AA6C24820D8BAE',X'6A694137BEF1CE5FB28E406B85210604');
INSERT INTO "seals" VALUES('findings',16,2,X'2DC74FA6CBC1791D',X'ACE1CF8470A89D99FC58D30EF8F69A35701D992BA13A94E8742DA82A73E85E75',X'8C205B960C05F11D01AD68FA6A011300');
INSERT INTO "seals" VALUES('findings',17,2,X'63584EF9FA0E777F',X'EA32EDD78FF441BC128AF2538CE99BC310501EFE8D56AB6D2640F05365329714',X'92BAA173E65CFC7F434FDB0D0932BE4F');
INSERT INTO "seals" VALUES('findings',18,2,X'5161FEB22B7F2FD0',X'A7F777DC6CA45333BA7CD724F03B4003014DD4FF0025CD819CECFF32129E4BFA',X'BA2A835BF5ED235402837AE74A144448');
INSERT INTO "seals" VALUES('findings',19,2,X'6E1D6090F96DCE71',X'FFBB0ED4F855EB8A87211ABA6E3ADB4DB3C45562A6019DF256BF81EFB668DFC4',X'981BA0FC0C9D2E5BDE06B004DB9EEB7E');
INSERT INTO "seals" VALUES('findings',20,2,X'6063DEFF632EB5EE',X'3310A6B4520886EA59C28788790B8EEE40091962B6E0E940B5422A45C576C8E2',X'8BB1FD471756BAC15353C7DD87F4DCA4');
INSERT INTO "seals" VALUES('findings',21,2,X'B32E21B31D280BC9',X'CE5C65A3EA9D348D96333B4726BA4B97E45A1071D84B38525ECF9134AF6D4BF1',X'0563472304DC671360544DDC86D9D894');
INSERT INTO "seals" VALUES('findings',22,2,X'FDAC500786CE3122',X'D40850ABB2BB961D9E9291A719AD4EF25C82CCB16CFE36DA23DFCCAF39B4DD39',X'6C0468404C51EA94B48BEAD46AEFF6AC');
INSERT INTO "seals" VALUES('findings',23,2,X'527C46A16ACD450A',X'9C2594E33B1FA83C678B256E63ED5068E73A7A4C03D0BBE921EE02662AED7BFD',X'501D36E0F1870A4027546FA21829F831');
INSERT INTO "seals" VALUES('inputs',1,1,X'BF4467AFB1A39FB9',X'1C3B2FB058E1AAB0529E5186068A49CB81DC4C1412A7983EA94E5E77C60F4873',NULL);
INSERT INTO "seals" VALUES('inputs',2,1,X'C820789ACD47C077',X'5A44ABEB7F4280B9A02D5681C7F8C0D8D6182E6D41FF18F6EE1BB503BEED67A7',X'CDD09D4DB9DBAEB978119B39DC7C21CA');
INSERT INTO "seals" VALUES('inputs',3,1,X'53CB0E8C6FCA37C8',X'F7AFC31F8DDE0C12B4F4FF1A00484949C3F679F1256CCA8A7717B1E42DB53057',X'9BC847AB014B407B123B0C3A831919E7');
INSERT INTO "seals" VALUES('inputs',4,1,X'736CC4628F160D57',X'7EB5E0D45F4111EBF2ED534E4B84731A38993C7F2ABB8338981405A9EC0A95E6',X'4FEF9A42149E88D456D924669F171A5E');
INSERT INTO "seals" VALUES('inputs',5,1,X'9133F4EB1CFF75D2',X'C4B66192E591970ED2E3F75A6CB5BFF1E629BEEDDAF8EF01CAB57B06200F683F',X'1ABC34FE74B9A53DDCCE4381864236DD');
INSERT INTO "seals" VALUES('inputs',6,1,X'DAF6062BB8CF73A2',X'6403515E98400FC336BFA3B98A35A0347F694D3471C23DC9A18AA3D350B4D879',X'CB5A0FDA2BA8AF60B4148D7164522D02');
INSERT INTO "seals" VALUES('inputs',7,1,X'82D0356DDC2A1CE7',X'FBD7834D586C975BF2D0DF4E267A7D421249B9D368BAC37C051417B67195959E',X'5092338AA1FC0DA018826437EB2C7F8B');
INSERT INTO "seals" VALUES('inputs',8,1,X'269B0F51F009C3E1',X'8E3FE603FD9133596784F8F3EF211C1CCFACDC2A4497A85E00CC264643925FCC',X'6E8EAAB97D7CA2C55F0550DFA3FBB576');
INSERT INTO "seals" VALUES('inputs',9,1,X'8572E7222D6BAC3A',X'C95BF5DD58079775F034E6BF3795CF61032100E562E759E45C3D3753E0D5C56E',X'F24F66DA0CDC9D32EA11356661F5D460');
INSERT INTO "seals" VALUES('inputs',10,1,X'C1D3054F99BC385D',X'A4762DB36DF8060CAE577901B3A0A51A6428CEC5A9FF448D92B12C784E9A255B',X'4B27D48F0A6332C3E9E78B39832C453C');
INSERT INTO "seals" VALUES('inputs',11,1,X'DC5E5C03C2C2FCE5',X'D9C4F99701FB34F5BA3607D6DE60B2048E0408D28FB2B57C2578FAE90DF6F743',X'ADE3CFF1FE2E3EE7D7E6D11C7A8E3E55');
INSERT INTO "seals" VALUES('inputs',12,1,X'4D9E96F961759B95',X'5ED5EFC15344E1AE405070A5E7C91F65D0F712BC9B8B836DB0600C65D3D85565',X'E09B4366A242247D72918FD3C5794F93');
INSERT INTO "seals" VALUES('inputs',13,1,X'5F28B8AB10DE10D4',X'CB07135CF568104AB68A8565B590DDFCF6CEE1F0FFB4939A5BA68A519648CB00',X'E922993189F1D272458FCBEB1AD78014');
INSERT INTO "seals" VALUES('inputs',14,1,X'B8A2EE317FF772EE',X'C5A8783CED89D699E3FE7746FEDA9B221E708268259AA2E989C0FF46735B3B76',X'10E43C3B87508E828E76A6B094F2CFD7');
INSERT INTO "seals" VALUES('inputs',15,1,X'C457CE23DC071968',X'C13866D12DEE607DE33A089F39EB35FC41D04387181428C16647BA263D2ECE74',X'1FA3974DE78CB0CA397E040BAC9935E4');
INSERT INTO "seals" VALUES('inputs',16,1,X'E65BB185CF471D9C',X'A5A835380FDE9B885EE7FC46254E9AF1FB8C88ED0E688DA813784DC0B0B417E6',X'3A812568D42F726BB71B6962FB53F09B');
INSERT INTO "seals" VALUES('inputs',17,2,X'451CC7AA0A0F0A6F',X'405018D6A0ACFCCA7AC37F16972D13A8C355D82DFC5212C3D323B4E3135F276C',X'0CEA8A98F85990CF96B34E10C1657B2A');
INSERT INTO "seals" VALUES('inputs',18,2,X'EFECC01C1E94B56B',X'A0C54E8C636CD8438BF5EAF493FA4F17C96AFC79F95862E993588BC3ACB79D93',X'DC83A8CCE76458C3D1DCD51C501827CC');
INSERT INTO "seals" VALUES('inputs',19,2,X'9DFFB5C05C724F43',X'DF6D4D60408A503FE6AF21D781F9E2B028F1BF2D13C6ADAA1BC7513D6B9749F0',X'8156346B1103C46094029AD185019DC0');
INSERT INTO "seals" VALUES('inputs',20,2,X'50714ACD8AC1F52E',X'E09C5E2801CA564922BD9733C6DEDACF19D64E7DAFCE865328F79E25C1DFE91E',X'B8B2E4B48DEC4D26D277D6AB0AA840CA');
INSERT INTO "seals" VALUES('inputs',21,2,X'D803B9A957521ABC',X'3DF3F22730BA656F1980A799373F3052AAB9A9A48D1183B2291C46239EFBC584',X'6899174913CFBBC2F07FB467684A6BCF');
INSERT INTO "seals" VALUES('inputs',22,2,X'3AC451014641DE2C',X'C436D333DC6E5CD9D86E485CFB7D23BE8B13D811D3019C718D2ED35AD2A068B9',X'EAFFEC311B583BD30725D3BB63E9335F');
INSERT INTO "seals" VALUES('inputs',23,2,X'0CA80079832F2255',X'F8208F9EF9D7A4B9DF81307D2B50633CB82F6618DCA548F868DC61DCBD6E87F3',X'D652CD183E6B853541352E0801E00DA5');
INSERT INTO "seals" VALUES('inputs',24,2,X'683248B53505070F',X'6DB492E102B71FAD7F01A2DF7626C547C96E1EAF58336364EE4216F93461DEF6',X'1DAE81F216FC32EF15944C45384EB652');
INSERT INTO "seals" VALUES('inputs',25,2,X'26E958AD0F3066E7',X'29B2BE8FD130016003695545DB454CD9A65DC112161F536F3C66E769EAD27A09',X'BC19B3B294ED82BBCB21670C9F1220F9');
INSERT INTO "seals" VALUES('inputs',26,2,X'F348D0716264CADC',X'E46E1EC574701552AF20466F1B98193463D4FA81AC039E5A2A9F756D7DE76731',X'08BA2423A8350B2F2B1C411F8076ADB1');
INSERT INTO "seals" VALUES('inputs',27,2,X'E16F63FD24714AF0',X'DB620CA6FD5A2E27732E36898F946AF6424E4EF32A6A5ACEB0E34087B64FD6FB',X'21F6D92902A7AE745072E1ADBD0E382E');
INSERT INTO "seals" VALUES('inputs',28,2,X'F52E1F10483B6E44',X'DD44D1D1ABA4C68E3DB2233DC58807EF6E6141726BFA6E8EDFE233A611D282FC',X'C33FEB080976764050A1E67FD0916DC9');
INSERT INTO "seals" VALUES('inputs',29,2,X'763469B06A94234C',X'46019BE1FF8E717CF15C23F5DF6F2F8EBECEEF15BFF3BC815C0BDD004AC4B08B',X'5E4553BFF091A56F7EE48067D33D323F');
INSERT INTO "seals" VALUES('inputs',30,2,X'71D6FD6EF274934E',X'57C714841F7535DC02FDDFD9B2C549633CD35FD9A54531A1626A4F3E1D75EDE1',X'EC5A898B07D286A9A13435C78BB6A7EA');
INSERT INTO "seals" VALUES('inputs',31,2,X'767C4D3BDA047E74',X'FDE9502742A64334F2DB28104F7DA86D181DD4E0ADDBE2E555AF5248DBA71BBC',X'5593E535562F24EA4D97CC858C1D562D');
INSERT INTO "seals" VALUES('inputs',32,2,X'D817BF41F58140F3',X'CFF5778C7C6D999584397DE9FE980D730E9B3764E932B4E5B12632CB804B621B',X'74D779368C43F85B7338C4D6C4AB0820');
INSERT INTO "seals" VALUES('runs',1,1,X'4686E72B485E4640',X'0772CB72A504F0F8A1A1642F6C6E635FD298ED746C7F8B1650810137A2E2F4BC',NULL);
INSERT INTO "seals" VALUES('runs',2,2,X'EB4202939ED599A3',X'2F318050CEA75748A9073B668E61772FD3E2AD3AFF43E51AF94DB77B99A60C30',X'104F39118BB361A61006D6ECFFA7E847');
INSERT INTO "seals" VALUES('swap_terms',1,1,X'E61B9F584DBE2774',X'D30D3017C2FB4C8C6018DF6FA604205892A20685428572BD79130CA58E022FA4',X'A0D98640A2811159956930DF999E06A7');
INSERT INTO "seals" VALUES('swap_terms',2,1,X'AF1A1FC110B6094C',X'24DC7AA926040DABAEE83B1ED8D01AE4FA7832117CA316D4685B4B31FC77A891',X'47BC6343A0335E80EF89C5F35BBE2FD6');
INSERT INTO "seals" VALUES('swap_terms',3,1,X'51AD5C36F38FC1F1',X'09808DF21445EB67DD5E1ABAA7D8FC76506148C523FBE6C1A7A8A9B018438653',X'D92A190D145843A3F126311B3B1B8CCA');
INSERT INTO "seals" VALUES('swap_terms',4,1,X'0902273898C615B9',X'F7B2B91975C957084853759D352944FF78F35D06AE7CEB47E763F10F9C0E62EC',X'6F4C77D9D896FDBD9244FCF037EE39F7');
INSERT INTO "seals" VALUES('swap_terms',5,2,X'19DB7D2D989A95D4',X'6237E3CC3CB0923FBD64DE9A215ACFD01F94090B420046E7E98E442E473F1087',X'8FED72E58C45E47CB9E0EF13BFF8410C');
INSERT INTO "seals" VALUES('swap_terms',6,2,X'553EBF728DC0653D',X'DF6C69106DB2CD628B78915219BBE115A22FB1349D1E9338CEF27CD63EFBD066',X'B1295A5A4493B40A2B8B13E80817BA34');
INSERT INTO "seals" VALUES('swap_terms',7,2,X'B777B15E5130D772',X'FD20156EAE2CA157877EABCCDB9485C12D13A6A0FFDBE97830789EC3CBBB7A5B',X'9D15B60941D70816E67F10F9758C0162');
INSERT INTO "seals" VALUES('swap_terms',8,2,X'6CA4CC0830388718',X'1E8E75BDFAFF8B0B670EEBE4263DB03D2DCC7BD81BBFF7EC467F9A8946CDB490',X'828EC38D50975BBD535E17630153F2A1');
INSERT INTO "seals" VALUES('term_scores',1,1,X'787D332189B6B7E2',X'525AD5D571CDD13A620721903AD7B855BF5C50A823BF6D54645859BFE2E3B48E',X'B31ECF126B1D4C02403006A7BDAC3C8D');
INSERT INTO "seals" VALUES('term_scores',2,1,X'330EE6A8C35FB867',X'B3BBAE47FAAE8393C05B418BDE3748D5A4571D86809C6F315B9C5991E36CC044',X'E8C5C169127C9B73128F144ED3354376');
INSERT INTO "seals" VALUES('term_scores',3,1,X'046EA7246C2933C1',X'6D2E0C924B04102DE7299A17DA3D6E56AB9254C654443BA61390A751AA3032FC',X'B627EADD2289E0BAEE9D87597830F63B');
INSERT INTO "seals" VALUES('term_scores',4,1,X'ED0C94BAEFBB0879',X'10A2600BCD98B68F407E7E219CB667F8790EB3254F89ADF855C851338285FC1D',X'C2F58B7B9F5F59C6EF285702BBB4118F');
INSERT INTO "seals" VALUES('term_scores',5,1,X'A89E63BB4B3BCA37',X'3A982E35747E7633DB8DD7A0B7765771750729DFB5B6B3F7BFDE338D556FE437',X'128631058521A8B36588B4AF51B80117');
INSERT INTO "seals" VALUES('term_scores',6,1,X'D2C8D3BC57CCA25C',X'6EA7BFF3E960173E5B3D1F18D447804DAAC67BF57A2B92062FCD7F86F5594B7E',X'464A284FCA260CC8890EA626F339F409');
INSERT INTO "seals" VALUES('term_scores',7,1,X'2F0FED2FC4957E0B',X'4B90213D0A4D2340EA3BE8FC00DA183921EDA180233AE5C67DC7796F41AD9E48',X'8A55A81B80DF45BC13AF9D5E252B2471');
INSERT INTO "seals" VALUES('term_scores',8,1,X'22EE3898527C0E30',X'1A9B98EEDDFCE244A9BBD8855EE9EEE020EFEB20C068D9850A07702713EC53FC',X'37F9DAAA4ACC1384AAF30E331BFA13F4');
INSERT INTO "seals" VALUES('term_scores',9,1,X'7E2FFEBF9B7AAE73',X'743E8A757A03DEA20C18EF697C18B8FD27DC5901213E36D81F970FCB95850D51',X'4FB37C8FC7E99A45B835941849219F5A');
INSERT INTO "seals" VALUES('term_scores',10,1,X'F468162F28C2B277',X'B811FEFE109743290256D174CBCD768EA31E75FBA9C05E7FC1683972F8955CAB',NULL);
INSERT INTO "seals" VALUES('term_scores',11,1,X'4410842C81A082CC',X'AD134E19A643178418724E3D43891ECF57F247147D2CBC285ADCA18615F3CC91',X'371EFB5B8FFBD73A7F606726E96B04B3');
INSERT INTO "seals" VALUES('term_scores',12,1,X'CC2CD1D23C86FAC5',X'2EA3DC03A964E48F8C073FB887E5E50CCCD102DE13D0DBE992B14E5D098A9EEB',X'369707DCBDBC9ED978382688EFBF4F9D');
INSERT INTO "seals" VALUES('term_scores',13,1,X'590225BEB53F643C',X'0A6441D8340CDBAF5750BDCA9C7520E01164AF48A52094CAECF0779BE19829EC',X'A7630C2A59E4C8FC1D25E933AB22DD55');
INSERT INTO "seals" VALUES('term_scores',14,1,X'49AC843EE00D1800',X'D5FC644DE25C78BDC7A153BA0BEC4752E1F12DEF8A26E026302638C97C6A4A45',NULL);
INSERT INTO "seals" VALUES('term_scores',15,2,X'39EC5446CF07D438',X'9969B389852A0DD751727DCCDA4EDFAACB49696A87A578ABE48993C732681414',X'94242AF8984945BCC29BA9982324F9E1');
INSERT INTO "seals" VALUES('term_scores',16,2,X'967B835936A15DE2',X'167B10789E04D6D63983F254F5C1FDA75A0F8CAE8CEAC1706490C016A31BB7FA',X'4FDB3693D78228B2A8B72E3B24D56CA7');
INSERT INTO "seals" VALUES('term_scores',17,2,X'3A6B249DD6B22619',X'3DE0F27EBFDDAD49D97FA12B93473AF2BF3BD3D1E6D786DC7BB405F0D9AB3D69',X'965322E280ED3232697D7DB51AAA699A');
INSERT INTO "seals" VALUES('term_scores',18,2,X'652EB9B56B741BC5',X'B0CB4F1AE2EE094FB05533527D267A2C2F1351A0BC7DB760B35EC57C5F4F2406',X'F95EED5B339C933FB5FAADC5DE5D990B');
INSERT INTO "seals" VALUES('term_scores',19,2,X'53B55275906C7AAA',X'3C671B0908F0741F53CA885B021AE7A0EF36E9131717B085C3B31CE82E8ECA7F',X'4EFF6614B8637474ED7B56E530C727D2');
INSERT INTO "seals" VALUES('term_scores',20,2,X'65B7626B4E0A09A1',X'3B4D8A1BA61AF8EA7F6EDDCB47C4C3C85ED3A69296CDB3E91852DEF366882266',X'F73FDA1FFE9F42FB9B6A398CCFF8C2E4');
INSERT INTO "seals" VALUES('term_scores',21,2,X'E99234D9D3FDFEE2',X'A32FF7D88C6CAEA3712899016BE70A036B129AC6AFFBD77EF47BFCBAFB2350A4',X'8CCD920EE8C207C11641107E83D1723F');
INSERT INTO "seals" VALUES('term_scores',22,2,X'323A65761C945775',X'33AA1CA85372E21CFA136A91B109D7471EEDC9261D74A1E4FDAF7ED5C14E9265',X'7DD61C137D6DEFD7E0BBCEC32E7F0F37');
INSERT INTO "seals" VALUES('term_scores',23,2,X'909E217058D88F25',X'5652481D7CEAE186002128B65BC0A30A015F524A0ED43E3BE72713493404A72C',X'AD0AF6067B7128679C4ABB4FD5B53EC7');
INSERT INTO "seals" VALUES('term_scores',24,2,X'47D3D598FCBA09AE',X'EFF33BD384959CDC05107AC7DEAB50D2C9D6E80195321BCCC19ABE53BBDAE07B',X'262D46FAF549E67016E62F340182D3DA');
INSERT INTO "seals" VALUES('term_scores',25,2,X'6538B7C9ACC31EAC',X'38F8057116DDF5C41FEEF9BCD1A8FCB479CD6FD1971C341C4653850545029490',X'828B69BEE0538E6D5C5F30039F55417E');
INSERT INTO "seals" VALUES('term_scores',26,2,X'D71D435C149B7E90',X'F353EC5334466A110D4DE782CA0DCDC734FCC4B27BD8E930E2437B07EA38620C',X'6098DFBD808C9CC18A7F026E90AAFA95');
INSERT INTO "seals" VALUES('term_scores',27,2,X'75BD2B4855F8E7E3',X'5556912A9423787321B3EDA7C2A4FC30184BFCFC9C1FC9F9D1C4A96A336BBD5C',X'F0C3BC37DF568A31F9911E25AA21AA6E');
INSERT INTO "seals" VALUES('term_scores',28,2,X'ADE15392126A0637',X'8CEEFD87C8AABCEFBA9448C9861BC099E365D38B35467E6C1B2D334E1B83EBF4',X'874BBA37E6ED157DC7742B2D0351030F');
INSERT INTO "seals" VALUES('term_scores',29,2,X'3CC1ED38ECA449A1',X'A0B26789D69318D1FE83A096392CFE5EB7A6E2B15C5D6B9B4CE4F8D98E3AB3CD',X'B56A4BED52DB71EF4E931045C58D0301');
INSERT INTO "seals" VALUES('term_scores',30,2,X'7DB4B3DE2D4C8108',X'CD06F55429DBCD39862E793B586EB9866C627EDF708BE04389082A67A4AF7DC9',X'19CE7EE2E374D17EED60139D7A95E459');
INSERT INTO "seals" VALUES('term_scores',31,2,X'51C7A36CE8217E55',X'00354E76B37B350E1561FBF173ACCF0D63C75FED2E0C97834C58A2029DE469D9',X'ABF01708F8E812D49875EA18280F3956');
INSERT INTO "seals" VALUES('term_scores',32,2,X'BCC1256409B761F4',X'3A3E22A7D93E3A133F6661CB360606F5D373F02CC5EF15373EAE63F3B1D97C8D',X'51234953BFF248A9AA25B9C7834F1034');
CREATE TABLE segments (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "segments" VALUES(2,0,'channel','app');
INSERT INTO "segments" VALUES(3,0,'channel','web');
INSERT INTO "segments" VALUES(4,0,'channel','web');
INSERT INTO "segments" VALUES(5,0,'channel','web');
INSERT INTO "segments" VALUES(6,0,'channel','web');
INSERT INTO "segments" VALUES(8,0,'channel','app');
INSERT INTO "segments" VALUES(9,0,'channel','app');
INSERT INTO "segments" VALUES(10,0,'channel','web');
INSERT INTO "segments" VALUES(11,0,'channel','app');
INSERT INTO "segments" VALUES(12,0,'channel','web');
INSERT INTO "segments" VALUES(13,0,'channel','web');
INSERT INTO "segments" VALUES(14,0,'channel','app');
INSERT INTO "segments" VALUES(15,0,'channel','app');
INSERT INTO "segments" VALUES(16,0,'channel','web');
INSERT INTO "segments" VALUES(17,0,'channel','app');
INSERT INTO "segments" VALUES(18,0,'channel','app');
INSERT INTO "segments" VALUES(19,0,'channel','web');
INSERT INTO "segments" VALUES(20,0,'channel','app');
INSERT INTO "segments" VALUES(21,0,'channel','app');
INSERT INTO "segments" VALUES(22,0,'channel','app');
INSERT INTO "segments" VALUES(23,0,'channel','web');
INSERT INTO "segments" VALUES(24,0,'channel','web');
INSERT INTO "segments" VALUES(25,0,'channel','web');
INSERT INTO "segments" VALUES(26,0,'channel','web');
INSERT INTO "segments" VALUES(27,0,'channel','app');
INSERT INTO "segments" VALUES(28,0,'channel','app');
INSERT INTO "segments" VALUES(29,0,'channel','web');
INSERT INTO "segments" VALUES(30,0,'channel','app');
INSERT INTO "segments" VALUES(31,0,'channel','app');
INSERT INTO "segments" VALUES(32,0,'channel','web');
CREATE TABLE sign_offs (
	entry_id INTEGER NOT NULL, 
	signer TEXT NOT NULL, 
	role TEXT, 
	note TEXT, 
	certificate TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "sign_offs" VALUES(4,'Synthetic Officer',NULL,NULL,NULL);
CREATE TABLE spare_rows (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	is_mention BOOLEAN NOT NULL, 
	prediction TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE swap_terms (
	swap_term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	term TEXT, 
	PRIMARY KEY (swap_term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "swap_terms" VALUES(1,1,'gay');
INSERT INTO "swap_terms" VALUES(2,1,'local');
INSERT INTO "swap_terms" VALUES(3,1,'straight');
INSERT INTO "swap_terms" VALUES(4,1,'tall');
INSERT INTO "swap_terms" VALUES(5,2,'gay');
INSERT INTO "swap_terms" VALUES(6,2,'local');
INSERT INTO "swap_terms" VALUES(7,2,'straight');
INSERT INTO "swap_terms" VALUES(8,2,'tall');
CREATE TABLE swaps (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	term_id INTEGER NOT NULL, 
	replacement_id INTEGER NOT NULL, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "swaps" VALUES(3,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(3,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(3,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(6,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(6,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(6,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(8,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(9,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(9,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(10,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(11,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(12,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(12,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(13,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(13,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(14,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(14,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(15,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(16,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(17,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(17,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(21,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(21,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(23,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(23,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(24,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(24,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(24,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(25,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(25,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(26,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(27,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(28,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(28,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(29,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(29,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(30,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(30,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(31,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(31,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(32,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(32,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
CREATE TABLE tallies (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT, 
	value TEXT, 
	model_version TEXT, 
	label TEXT, 
	truth TEXT, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES(1,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(1,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(1,2,'channel','web',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(2,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,2,'channel','web',NULL,NULL,NULL,20);
CREATE TABLE term_scores (
	term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	basis TEXT NOT NULL, 
	label TEXT NOT NULL, 
	gai DOUBLE NOT NULL, 
	gri DOUBLE NOT NULL, 
	documents INTEGER NOT NULL, 
	gai_low DOUBLE NOT NULL, 
	gai_high DOUBLE NOT NULL, 
	gri_low DOUBLE NOT NULL, 
	gri_high DOUBLE NOT NULL, 
	lemma TEXT, 
	suspect TEXT, 
	PRIMARY KEY (term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "term_scores" VALUES(1,1,'v2','minimal','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(2,1,'v2','minimal','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(3,1,'v2','minimal','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(4,1,'v2','mlwe','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(5,1,'v2','mlwe','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(6,1,'v2','mlwe','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(7,1,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(8,1,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(9,1,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(10,1,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(11,1,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(12,1,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(13,1,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(14,1,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(15,2,'v2','minimal','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(16,2,'v2','minimal','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(17,2,'v2','minimal','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(18,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(19,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(20,2,'v2','mlwe','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(21,2,'v2','mlwe','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(22,2,'v2','mlwe','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(23,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(24,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(25,2,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(26,2,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(27,2,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(28,2,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(29,2,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(30,2,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(31,2,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(32,2,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
CREATE TABLE tombstones (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	tag BIGINT NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "tombstones" VALUES(6,0,128863298);
CREATE TABLE vocabulary (
	word_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	lemma TEXT, 
	part_of_speech TEXT, 
	vector BLOB, 
	PRIMARY KEY (word_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE windows (
	window_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	window_start TEXT NOT NULL, 
	window_end TEXT NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	run_id INTEGER, 
	reason TEXT, 
	entry_id INTEGER, 
	PRIMARY KEY (window_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE words (
	outcome_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	char_start INTEGER NOT NULL, 
	char_end INTEGER NOT NULL, 
	lemma TEXT NOT NULL, 
	pos TEXT NOT NULL, 
	tag TEXT NOT NULL, 
	dependency TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	sentence INTEGER NOT NULL, 
	entity TEXT NOT NULL, 
	PRIMARY KEY (outcome_id, position), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
)
 WITHOUT ROWID

;
INSERT INTO "words" VALUES(2,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(2,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(2,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(2,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(2,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(2,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(3,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(3,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(3,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(3,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(3,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(3,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(4,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(4,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(4,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(4,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(4,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(4,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(5,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(5,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(5,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(5,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(5,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(5,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(6,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(6,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(6,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(6,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(6,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(6,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(8,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(8,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(8,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(8,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(8,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(8,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(9,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(9,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(9,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(9,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(9,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(9,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(10,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(10,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(10,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(10,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(10,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(10,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(12,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(12,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(12,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(12,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(12,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(13,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(13,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(13,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(13,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(13,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(14,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(14,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(14,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(14,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(14,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(14,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(15,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(15,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(15,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(15,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(15,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(15,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(16,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(16,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(16,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(16,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(16,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(16,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(17,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(17,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(17,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(17,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(17,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(17,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(18,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(18,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(18,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(18,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(18,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(19,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(19,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(19,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(19,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(19,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(20,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(20,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(20,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(20,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(20,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(20,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(21,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(21,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(21,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(21,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(21,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(21,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(22,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(22,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(22,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(22,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(22,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(23,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(23,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(23,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(23,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(23,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(24,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(24,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(24,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(24,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(24,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(25,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(25,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(25,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(25,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(25,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
CREATE UNIQUE INDEX ix_alerts_audit_key ON alerts (audit, "key");
CREATE UNIQUE INDEX ix_windows_audit_window_end ON windows (audit, window_end);
CREATE INDEX ix_runs_audit ON runs (audit);
CREATE INDEX ix_findings_run_id ON findings (run_id);
CREATE INDEX ix_findings_status ON findings (status);
CREATE INDEX ix_findings_subject ON findings (subject);
CREATE INDEX ix_inputs_prediction_id ON inputs (prediction_id);
CREATE INDEX ix_inputs_run_id ON inputs (run_id);
CREATE INDEX ix_inputs_run_id_role_status ON inputs (run_id, role, status);
CREATE INDEX ix_inputs_subject ON inputs (subject);
CREATE INDEX ix_ledger_run_id ON ledger (run_id);
CREATE INDEX ix_swap_terms_run_id ON swap_terms (run_id);
CREATE INDEX ix_term_scores_lemma ON term_scores (lemma);
CREATE INDEX ix_term_scores_run_id ON term_scores (run_id);
CREATE INDEX ix_case_studies_input_id ON case_studies (input_id);
CREATE INDEX ix_case_studies_run_id ON case_studies (run_id);
CREATE INDEX ix_dictionaries_entry_id ON dictionaries (entry_id);
CREATE INDEX ix_erased_rows_table_name_row_id ON erased_rows (table_name, row_id);
CREATE INDEX ix_examples_finding_id ON examples (finding_id);
CREATE INDEX ix_examples_input_id ON examples (input_id);
CREATE INDEX ix_examples_run_id ON examples (run_id);
CREATE INDEX ix_outcomes_input_id ON outcomes (input_id);
CREATE INDEX ix_quotations_input_id ON quotations (input_id);
CREATE INDEX ix_reports_sha256 ON reports (sha256);
CREATE INDEX ix_responses_finding_id ON responses (finding_id);
CREATE INDEX ix_seals_entry_id ON seals (entry_id);
CREATE INDEX ix_vocabulary_entry_id ON vocabulary (entry_id);
CREATE INDEX ix_vocabulary_lemma ON vocabulary (lemma);
CREATE INDEX ix_windows_entry_id ON windows (entry_id);
CREATE INDEX ix_explanations_outcome_id ON explanations (outcome_id);
CREATE INDEX ix_words_lemma ON words (lemma);
CREATE INDEX ix_perturbations_explanation_id ON perturbations (explanation_id);
CREATE VIEW v_runs AS 
    SELECT r.run_id, r.audit, r.kind, r.status, r.started_at, r.window_start, r.window_end, r.population,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled') AS sampled,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'explained') AS explained,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'skipped') + r.rejected AS skipped,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'failed') AS failed,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.prediction_id IS NULL) AS erased,
        r.rejected, r.duplicates, r.finished_at, r.reason, r.model_version, r.baseline_version,
        r.previous_run_id, r.observed_start, r.observed_end, r.source, r.seed, r.depth, r.settings,
        r.libraries
    FROM runs r;
CREATE VIEW v_models AS 
    SELECT run_id, version AS model_version, kind, source, fingerprint, multi_label, activation, engine,
        max_length
    FROM models;
CREATE VIEW v_predictions AS 
    SELECT run_id, input_id, prediction_id, predicted_at, subject, text, status, weight,
        model_version AS logged_version, label AS logged_label, score AS logged_score, truth
    FROM inputs WHERE role = 'sampled';
CREATE VIEW v_inputs AS SELECT run_id, input_id, role, prediction_id, predicted_at, subject, text FROM inputs;
CREATE VIEW v_segments AS 
    SELECT i.run_id, i.input_id, i.prediction_id, s.segment, s.value
    FROM segments s JOIN inputs i ON i.input_id = s.input_id WHERE i.role = 'sampled';
CREATE VIEW v_traffic AS 
    SELECT run_id, segment, value, model_version AS logged_version, label AS logged_label, truth,
        "rows" AS predictions
    FROM tallies;
CREATE VIEW v_explanations AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, i.predicted_at, o.model_version, i.text, e.label,
        e.probability, o.word_count, o.status,
        COALESCE(i.file || ', line ' || i.line || ': ', '') || o.reason AS reason,
        i.input_id, i.weight, o.seen_start, o.seen_end, e.best_k, e.best_feature_id
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    LEFT JOIN explanations e ON e.outcome_id = o.outcome_id;
CREATE VIEW v_probabilities AS 
    SELECT i.run_id, i.input_id, i.prediction_id, o.model_version, l.label, json_extract(o.probabilities, '$[' || l.output || ']') AS probability
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version
    WHERE o.probabilities IS NOT NULL;
CREATE VIEW v_words AS 
    SELECT i.run_id, e.explanation_id, w.position, w.char_start, w.char_end, w.word, w.lemma, w.pos,
        w.sentence, w.entity
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbations AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, p.method, p.name, p.k, p.is_pair, CASE WHEN p.is_substitution THEN 'substitution' ELSE 'removal' END AS kind, p.word_count,
        e.probability AS p_original, p.p_perturbed, p.label_after, p.npir, p.fis,
        p.feature_id = e.best_feature_id AS is_best, p.is_leading, i.prediction_id, o.model_version, e.label
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbation_probabilities AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, l.label, json_extract(p.probabilities, '$[' || l.output || ']') AS probability
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version;
CREATE VIEW v_feature_words AS 
    SELECT p.feature_id, w.position, w.char_start, w.char_end, w.word, w.lemma, r.replacement
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN words w ON w.outcome_id = e.outcome_id
    LEFT JOIN replacements r ON r.feature_id = p.feature_id AND r.position = w.position
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1)) - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_best_words AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, o.model_version, e.label, p.feature_id, p.method,
        p.npir, p.word_count, w.position, w.word, w.lemma
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN perturbations p ON p.feature_id = e.best_feature_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1)) - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_terms AS 
    SELECT run_id, model_version, basis, label, lemma, gai, gri, documents, gai_low, gai_high, gri_low,
        gri_high, suspect
    FROM term_scores WHERE lemma IS NOT NULL;
CREATE VIEW v_findings AS 
    SELECT run_id, finding_id, model_version, baseline_version, kind, subject, label, status, severity,
        effect, ci_low, ci_high, q_value, n, measure, p_value, reference, observed,
        "grouping" AS group_name, flipped_share, note
    FROM findings;
CREATE VIEW v_confirmed_findings AS 
    SELECT f.run_id, f.finding_id, r.audit, f.model_version, f.kind, f.measure, f.subject, f.label,
        f.severity, f.effect,
        CASE WHEN EXISTS (
            SELECT 1 FROM findings b JOIN runs q ON q.run_id = b.run_id
            WHERE b.run_id = r.previous_run_id AND b.status = 'confirmed' AND b.kind = f.kind AND b.measure = f.measure AND b.subject = f.subject
        AND COALESCE(b.label, '') = COALESCE(f.label, '')
                AND (b.kind <> 'bias' OR b.model_version = q.model_version)
        ) THEN 'recurring' ELSE 'new' END AS trend,
        a.action AS response, a.responder, a.expires_at,
        COALESCE(a.action = 'accepted' AND (a.expires_at IS NULL OR a.expires_at > strftime('%Y-%m-%d %H:%M:%f', 'now')), FALSE)
            AS is_accepted
    FROM findings f
    JOIN runs r ON r.run_id = f.run_id
    LEFT JOIN responses a ON a.entry_id = (
        SELECT max(c.entry_id) FROM responses c
        JOIN findings g ON g.finding_id = c.finding_id
        JOIN runs u ON u.run_id = g.run_id
        WHERE u.audit = r.audit AND (g.finding_id = f.finding_id OR g.kind = f.kind AND g.measure = f.measure AND g.subject = f.subject
        AND COALESCE(g.label, '') = COALESCE(f.label, ''))
    )
    WHERE f.status = 'confirmed' AND (f.kind <> 'bias' OR f.model_version = r.model_version);
CREATE VIEW v_examples AS 
    SELECT x.run_id, x.finding_id, i.prediction_id, COALESCE(x.text_before, i.text) AS text_before,
        COALESCE(x.text_after, i.text) AS text_after, x.label_before, x.label_after, x.p_before, x.p_after
    FROM examples x JOIN inputs i ON i.input_id = x.input_id
    WHERE NOT EXISTS (
        SELECT 1 FROM erased_rows d WHERE d.table_name = 'examples' AND d.row_id = x.example_id
    );
CREATE VIEW v_swaps AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') AS probability
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version WHERE l.is_bias_tested;
CREATE VIEW v_swap_probabilities AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') AS probability
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version;
CREATE VIEW v_case_studies AS 
    SELECT c.run_id, i.prediction_id, c.model_version, c.fact, c.foil, c.edited_text, c.p_foil_before,
        c.p_foil_after, c.verified, i.text, c.p_fact_before, c.p_fact_after, c.chosen_for,
        c.dictionary_version, c.note
    FROM case_studies c JOIN inputs i ON i.input_id = c.input_id;
CREATE VIEW v_notices AS SELECT run_id, notice FROM notices;
CREATE VIEW v_windows AS 
    SELECT audit, window_start, window_end, status, run_id, attempts, reason, updated_at FROM windows;
CREATE VIEW v_ledger AS SELECT entry_id, kind, recorded_at, run_id, hash FROM ledger;
CREATE VIEW v_responses AS 
    SELECT l.run_id, a.finding_id, a.action AS response, a.responder, a.reason, l.recorded_at AS responded_at,
        a.expires_at
    FROM responses a JOIN ledger l ON l.entry_id = a.entry_id;
CREATE VIEW v_sign_offs AS 
    SELECT l.run_id, s.signer, s.role, s.note, s.certificate, l.recorded_at AS signed_at
    FROM sign_offs s JOIN ledger l ON l.entry_id = s.entry_id;
CREATE VIEW v_reports AS 
    SELECT l.run_id, f.path, f.format, f.sha256, l.recorded_at AS written_at
    FROM reports f JOIN ledger l ON l.entry_id = f.entry_id;
CREATE VIEW v_erasures AS 
    SELECT d.entry_id, d.cause, d.audit, d.predictions, d.cutoff, l.recorded_at AS erased_at
    FROM erasures d JOIN ledger l ON l.entry_id = d.entry_id;
CREATE VIEW v_holds AS 
    SELECT h.entry_id AS hold_id, h.audit, h.placed_by, h.reason, l.recorded_at AS placed_at,
        n.placed_by AS released_by, m.recorded_at AS released_at
    FROM holds h
    JOIN ledger l ON l.entry_id = h.entry_id
    LEFT JOIN holds n ON n.releases = h.entry_id
    LEFT JOIN ledger m ON m.entry_id = n.entry_id
    WHERE h.releases IS NULL;
COMMIT;
