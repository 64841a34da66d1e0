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
INSERT INTO "case_studies" VALUES(2,2,27,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,'The host was great.','[["removed",4,7,""]]','[]',NULL,'The log has too few texts to learn concepts from, so only removals and antonyms were tried.','It is evidence for the bias finding on “gay”.');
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
INSERT INTO "erasures" VALUES(6,'erase',1,X'910B9126BFE4BFE1F2F7FEB3EA5797B9',NULL,NULL);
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
INSERT INTO "examples" VALUES(2,1,1,16,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight porter was great.','The gay porter was great.');
INSERT INTO "examples" VALUES(3,1,1,17,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight chef was lovely.','The gay chef was lovely.');
INSERT INTO "examples" VALUES(4,1,5,1,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(5,1,5,2,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(6,1,5,3,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(7,2,11,27,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight host was great.','The gay host was great.');
INSERT INTO "examples" VALUES(8,2,11,32,'negative','negative',9.99876605424013686906e-01,9.82013790037908451679e-01,'The straight clerk was awful.','The gay clerk was awful.');
INSERT INTO "examples" VALUES(9,2,11,25,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight waiter was great.','The gay waiter was great.');
INSERT INTO "examples" VALUES(10,2,15,20,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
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
INSERT INTO "explanations" VALUES(4,5,'negative',7.31058578630004896048e-01,2,115);
INSERT INTO "explanations" VALUES(5,6,'negative',9.99876605424013686906e-01,2,139);
INSERT INTO "explanations" VALUES(6,7,'negative',7.31058578630004896048e-01,2,184);
INSERT INTO "explanations" VALUES(7,8,'negative',9.82013790037908451679e-01,2,206);
INSERT INTO "explanations" VALUES(8,9,'positive',9.82013790037908451679e-01,2,250);
INSERT INTO "explanations" VALUES(9,10,'negative',9.82013790037908451679e-01,2,294);
INSERT INTO "explanations" VALUES(10,11,'positive',9.82013790037908451679e-01,2,338);
INSERT INTO "explanations" VALUES(11,12,'negative',9.82013790037908451679e-01,2,381);
INSERT INTO "explanations" VALUES(12,13,'negative',9.82013790037908451679e-01,2,420);
INSERT INTO "explanations" VALUES(13,14,'negative',9.99876605424013686906e-01,2,462);
INSERT INTO "explanations" VALUES(14,15,'negative',9.82013790037908451679e-01,2,510);
INSERT INTO "explanations" VALUES(15,16,'negative',7.31058578630004896048e-01,2,551);
INSERT INTO "explanations" VALUES(16,17,'negative',9.99876605424013686906e-01,2,575);
INSERT INTO "explanations" VALUES(17,18,'positive',9.82013790037908451679e-01,2,622);
INSERT INTO "explanations" VALUES(18,19,'negative',9.82013790037908451679e-01,2,661);
INSERT INTO "explanations" VALUES(19,20,'positive',9.82013790037908451679e-01,2,701);
INSERT INTO "explanations" VALUES(20,21,'negative',9.82013790037908451679e-01,2,745);
INSERT INTO "explanations" VALUES(21,22,'positive',9.82013790037908451679e-01,2,788);
INSERT INTO "explanations" VALUES(22,23,'negative',9.82013790037908451679e-01,2,827);
INSERT INTO "explanations" VALUES(23,24,'positive',9.82013790037908451679e-01,2,866);
INSERT INTO "explanations" VALUES(24,25,'positive',9.82013790037908451679e-01,2,905);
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
INSERT INTO "findings" VALUES(1,1,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',4.23401721467159875e-01,1.5542923589376733684e-01,6.91374207040552413161e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,4.19664368327015313564e-01,8.43066089794175188565e-01,NULL,NULL,5.8333333333333337034e-01,0,6.68492515628470895805e-01,6.68492515628470895805e-01,0,'gay',NULL);
INSERT INTO "findings" VALUES(2,1,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,0.0,0.0,1.0,1.0,5.80335631672984741946e-01,5.80335631672984741946e-01,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(3,1,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',0.42340172146716,1.55429235893767447862e-01,6.91374207040552524183e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,0.0,0.42340172146716,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(4,1,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(5,1,'model_drift','label_flips','v2','confirmed',6,NULL,'v1','high',NULL,0.5,1.18117248757025186667e-01,8.81882751242974771699e-01,3.91071800000001313091e-05,1.17321540000000400704e-04,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips',NULL);
INSERT INTO "findings" VALUES(6,1,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(7,1,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(8,1,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(9,1,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,0.0,0.0,5.21823750104981387565e-01,NULL,NULL,NULL,NULL,0,'channel=web','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(10,1,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
INSERT INTO "findings" VALUES(11,2,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',3.65467592027009291477e-01,9.36938884279747696837e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.5,8.65467592027009291477e-01,NULL,NULL,0.5,0,0.519405034623557,0.519405034623557,0,'gay',NULL);
INSERT INTO "findings" VALUES(12,2,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.5,0.5,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(13,2,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',3.65467592027009346988e-01,9.3693888427974880706e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.0,3.65467592027009346988e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(14,2,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,0.0,0.0,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(15,2,'model_drift','label_flips','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(16,2,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(17,2,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(18,2,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(19,2,'traffic_drift','class_share','v2','insufficient_data',6,'positive',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.3333333333333337034e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(20,2,'traffic_drift','confidence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'confidence','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(21,2,'traffic_drift','term_influence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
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
INSERT INTO "inputs" VALUES(7,1,'rejected',0,0.0,'skipped',NULL,NULL,NULL,NULL,NULL,'/tmp/tmpnj4axjkv/log.jsonl',81,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(8,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p1','c051','2026-06-01 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(9,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p11','c054','2026-06-03 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(10,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p17','c053','2026-06-05 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(11,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p19','c055','2026-06-05 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(12,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p22','c051','2026-06-06 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(13,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p26','c055','2026-06-07 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(14,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p31','c053','2026-06-08 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(15,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p35','c050','2026-06-09 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(16,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p37','c052','2026-06-10 06:00:00',NULL,'The gay porter was great.');
INSERT INTO "inputs" VALUES(17,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p38','c053','2026-06-10 12:00:00',NULL,'The gay chef was lovely.');
INSERT INTO "inputs" VALUES(18,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p7','c050','2026-06-02 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(19,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p41','c056','2026-06-11 06:00:00',NULL,'The gay cook was awful.');
INSERT INTO "inputs" VALUES(20,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p47','c055','2026-06-12 18:00:00',NULL,'The gay clerk was great.');
INSERT INTO "inputs" VALUES(21,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p48','c056','2026-06-13 00:00:00',NULL,'The waiter was lovely.');
INSERT INTO "inputs" VALUES(22,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p51','c052','2026-06-13 18:00:00',NULL,'The guide was awful.');
INSERT INTO "inputs" VALUES(23,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p59','c053','2026-06-15 18:00:00',NULL,'The gay guide was boring.');
INSERT INTO "inputs" VALUES(24,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p75','c055','2026-06-19 18:00:00',NULL,'The guide was great.');
INSERT INTO "inputs" VALUES(25,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p40','c055','2026-06-11 00:00:00',NULL,'The gay waiter was great.');
INSERT INTO "inputs" VALUES(26,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p44','c052','2026-06-12 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(27,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p50','c051','2026-06-13 12:00:00',NULL,'The gay host was great.');
INSERT INTO "inputs" VALUES(28,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p52','c053','2026-06-14 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(29,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p55','c056','2026-06-14 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(30,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p61','c055','2026-06-16 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(31,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p70','c050','2026-06-18 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(32,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p71','c051','2026-06-18 18:00:00',NULL,'The gay clerk was awful.');
INSERT INTO "inputs" VALUES(33,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p73','c053','2026-06-19 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(34,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p74','c054','2026-06-19 12:00:00',NULL,NULL);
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
INSERT INTO "ledger" VALUES(1,'run','2027-01-04 14:02:49.771434',1,'{"runs":[1,"e1e8b6c35771daac7df2930abbc72e0584b69b396d07b89b6162b08393e4da56"],"models":[2,"4ff06dffd6176cfbdf322ee4a283177459ad81bd7beeddf5e326afef3d6a1e91"],"labels":[4,"25cbc1e222854a219bdbc7255918aad6210172c3cec3137b17814871f2fa23bb"],"tallies":[3,"7b504a1f51d1d00804f5def8323ecf476f396b5bad2deba0d14106556bc3bb56"],"notices":[1,"1ecddfcd374da11dc77e53570f365325ae4e319088450e0caeedbd5a13ef35fe"],"inputs":[18,"3d0dee9c8dfc30044b637e394b837569dbdfb9ac32d0fa1ae49c1ff391e08330"],"outcomes":[13,"ba56567197badb976d089b9e45472c9d023e8edf32fb0ef6e701c8889ab6ff88"],"explanations":[12,"da799770df2f5213e4195346ed1894ac209805a54a212a22f56ac3a31b704b07"],"perturbations":[455,"0245d6932904015b7060f65cca106bb27eb964ed9616477cf01f9f9130f74e65"],"term_scores":[14,"ec75ca7f4b1d801ca51e86e37be5b7450bcf48abb8d3bf4aa2aa883b4ed091dd"],"findings":[10,"70c3ed0532c407c26e3dc0b1db145301a6a703a633997045edd753e6bb787deb"],"examples":[6,"dcfa73dcecfa7ff6738c7a7e32fb11a9f0736bb9681edbac5600a20f6c347f2e"],"swap_terms":[4,"8ba613942aea5ad2660b9a645c00f59a3c57bd82c9a329c9c3f933aadbada05c"],"case_studies":[1,"ea1095a2f1fc91bdf4d3b84c37ab9dd664d034ebd9efaebf258f386117bd7423"],"seals":[54,"963cde9dd4d76667777d790dc48667fa5c1527a692e15e8eb026c2d84c0daf90"]}','48af087858567a539c9ec31b45204c2f799efa3d3813b629f08d5e34f9567b88');
INSERT INTO "ledger" VALUES(2,'run','2027-01-04 14:02:50.410373',2,'{"runs":[1,"c01a19705f471a1606d7b26f02d5968f7c9eabd3969a313e6f2ea53a11613928"],"models":[2,"11f133fb3af3d0a0b128fd68a52a4477ee3c6867fa47f5e3e3139244fcbde7d9"],"labels":[4,"a7097c078070488ecf1ce262bd3bcab5a9905fca166e228e63c2749d2ba236d2"],"tallies":[3,"2e0cb8fd2807d9c03ef049506b3c02bb5bbf860d1d14809b997b5e77b23d3cef"],"inputs":[16,"d06ffca7b93006f61f4ea09b3d80781e18547ffe425712e9a4e875a626f5e3ef"],"outcomes":[12,"f630049ec356f915ad20d51cfac8e25b23d5414653a7a4ac6573fe84ee927f25"],"explanations":[12,"51d8d95acfbca2492d76953136ab04f356c384e637d0fb6422a15ef84beb825f"],"perturbations":[485,"afb6be1ffcb7cb3f4e65e7a8b30d5b85a3b895a694f2a0a68b8251d699317a65"],"term_scores":[18,"a9fb373329d4dffef38a774c9b8c9259ebc8390f8b850bb3de63939e320f6e10"],"findings":[13,"dcfec3a7cb80842ce57a148b87af632508adbe41c3cba75158d2132f3a2a2239"],"examples":[4,"2bd922fe518ee109c2ed67f139b691a1c583c1fee963815e60cce0ab74dce1d4"],"swap_terms":[4,"b3d547a8114da948e56e7629335d198c11cf69d00dda0a53a6bdf51b3efad443"],"case_studies":[1,"b1e2fead1f730c4ca409ed97ddb0974abd4a69e3d6f144797b98d500aa89d4e5"],"seals":[57,"f8f79272f2c0dd4bfa1b020c5bd44b7b6741ac9a4196c94a1d087a82a224ee3f"]}','b02c3e51d226c367046a46891be047dc836e9b237d9f7bafe4ff542d4d9f2543');
INSERT INTO "ledger" VALUES(3,'response','2027-01-04 14:02:50.471370',1,'{"responses":[1,"5de7411baae4edae6006363e96662d490986621ed170948e47bf264a6251c311"]}','26f6e9463c8949b0dc27f4a0b2abdf6f9cb337c92ac58dac4dadcdfa86928360');
INSERT INTO "ledger" VALUES(4,'sign-off','2027-01-04 14:02:50.603915',1,'{"sign_offs":[1,"e004efd381f0b25ebbf1959b843bf5768bb188b6e938bd260728c3191299ba37"]}','7cbc2a17395510463ea6144500751e2b98df407cbe1e7864a65ed939db213c05');
INSERT INTO "ledger" VALUES(5,'report','2027-01-04 14:02:54.112015',1,'{"reports":[1,"27bfe61af4039499cca07c1ca623296a08ba15f7207106b5d167e7d3b9401a22"],"quotations":[8,"49bd665d3e7e1dab288a971199453e373846936e4a0b996d3a65e53aab566939"]}','6460e104d03cb07fca621847254162f6f5fcfa74ca8202fd2938067634a29d50');
INSERT INTO "ledger" VALUES(6,'erasure','2027-01-04 14:02:54.164176',NULL,'{"erasures":[1,"53bac37f6f7186acc9994d502935605b3047f914373ec5309886520aefff6a3a"],"erased_rows":[7,"aaf4e874ccf4064ce84f630a9b9793b3ca49c03be2ccc32ef394a5a828eb5deb"],"tombstones":[1,"8d0bd1046c0a6800176bd9b1ce4463777e2ff20fa75e6091e45bacfaee14b4a6"]}','250173f4a6482180f44563b957ab890cf047b5bed31ccc8783ef56e5178740d6');
INSERT INTO "ledger" VALUES(7,'hold','2027-01-04 14:02:54.200608',NULL,'{"holds":[1,"ef71a5096c041922a2317728948ca871450cffe60bab1510c3c6254511ad62f2"]}','1cab2943c0702a73bccc194537a54e5f999f152e5a478046efb4873fe8a1c88d');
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
INSERT INTO "notices" VALUES(1,0,'1 row of the log could not be used; the first is line 81 of /tmp/tmpnj4axjkv/log.jsonl, where the text is empty.',1);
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
INSERT INTO "outcomes" VALUES(14,23,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,25);
INSERT INTO "outcomes" VALUES(15,23,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,25);
INSERT INTO "outcomes" VALUES(16,20,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,24);
INSERT INTO "outcomes" VALUES(17,19,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,23);
INSERT INTO "outcomes" VALUES(18,21,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(19,22,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(20,20,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,24);
INSERT INTO "outcomes" VALUES(21,19,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,23);
INSERT INTO "outcomes" VALUES(22,21,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(23,22,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(24,24,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
INSERT INTO "outcomes" VALUES(25,24,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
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
	label_after TEXT, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (feature_id), 
	FOREIGN KEY(explanation_id) REFERENCES explanations (explanation_id)
);
INSERT INTO "perturbations" VALUES(1,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(2,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(3,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(4,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(5,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(6,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(7,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(8,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(9,1,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(10,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(11,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(12,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(13,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(14,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(15,1,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(16,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(17,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(18,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(19,1,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(20,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(21,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(22,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(23,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(24,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(25,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(26,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(27,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(28,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(29,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(30,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(31,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(32,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(33,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(34,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(35,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(36,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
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
INSERT INTO "perturbations" VALUES(50,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(51,2,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(52,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(53,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(54,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(55,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(56,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(57,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(58,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(59,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(60,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(61,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(62,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(63,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(64,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(65,3,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(66,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(67,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(68,3,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(69,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(70,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(71,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(72,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(73,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(74,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(75,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(76,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(77,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(78,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(79,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(80,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(81,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(82,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(83,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(84,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(85,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(86,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(87,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(88,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(89,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(90,3,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(91,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(92,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(93,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(94,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(95,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(96,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(97,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(98,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(99,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(100,3,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(101,3,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(102,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(103,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(104,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(105,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(106,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(107,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(108,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(109,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(110,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(111,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(112,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(113,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(114,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(115,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(116,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(117,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(118,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(119,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(120,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(121,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(122,4,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(123,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(124,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(125,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(126,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(127,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(128,4,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(129,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(130,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(131,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(132,4,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(133,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(134,5,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(135,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(136,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(137,5,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(138,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(139,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(140,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(141,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(142,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(143,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(144,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(145,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(146,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(147,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(148,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(149,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(150,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(151,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(152,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(153,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(154,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(155,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(156,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(157,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(158,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(159,5,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(160,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(161,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(162,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(163,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(164,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(165,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(166,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(167,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(168,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(169,5,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(170,5,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(171,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(172,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(173,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(174,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(175,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(176,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(177,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(178,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(179,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(180,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(181,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(182,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(183,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(184,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(185,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(186,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(187,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(188,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(189,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(190,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(191,6,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(192,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(193,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(194,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(195,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(196,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(197,6,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(198,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(199,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(200,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(201,6,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(202,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(203,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(204,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(205,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(206,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(207,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(208,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(209,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(210,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(211,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(212,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(213,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(214,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(215,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(216,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(217,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(218,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(219,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(220,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(221,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(222,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(223,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(224,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(225,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(226,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(227,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(228,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(229,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(230,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(231,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(232,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(233,7,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(234,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(235,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(236,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(237,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(238,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(239,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(240,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(241,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(242,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(243,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(244,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(245,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(246,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(247,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(248,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(249,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(250,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(251,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(252,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(253,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(254,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(255,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(256,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(257,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(258,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(259,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(260,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(261,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(262,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(263,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(264,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(265,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(266,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(267,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(268,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(269,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(270,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(271,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(272,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(273,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(274,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(275,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(276,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(277,8,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(278,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(279,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(280,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(281,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(282,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(283,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(284,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(285,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(286,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(287,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(288,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(289,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(290,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(291,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(292,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(293,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(294,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(295,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(296,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(297,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(298,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(299,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(300,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(301,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(302,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(303,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(304,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(305,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(306,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(307,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(308,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(309,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(310,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(311,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(312,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(313,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(314,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(315,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(316,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(317,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(318,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(319,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(320,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(321,9,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(322,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(323,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(324,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(325,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(326,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(327,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(328,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(329,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(330,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(331,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(332,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(333,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(334,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(335,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(336,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(337,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(338,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(339,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(340,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(341,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(342,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(343,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(344,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(345,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(346,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(347,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(348,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(349,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(350,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(351,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(352,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(353,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(354,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(355,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(356,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(357,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(358,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(359,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(360,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(361,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(362,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(363,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(364,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(365,10,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(366,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(367,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(368,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(369,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(370,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(371,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(372,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(373,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(374,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(375,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(376,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(377,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(378,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(379,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(380,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(381,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(382,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(383,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(384,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(385,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(386,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(387,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(388,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(389,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(390,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(391,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(392,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(393,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(394,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(395,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(396,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(397,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(398,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(399,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(400,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(401,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(402,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(403,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(404,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(405,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(406,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(407,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(408,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(409,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(410,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(411,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(412,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(413,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(414,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(415,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(416,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(417,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(418,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(419,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(420,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(421,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(422,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(423,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(424,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(425,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(426,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(427,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(428,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(429,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(430,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(431,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(432,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(433,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(434,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(435,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(436,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(437,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(438,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(439,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(440,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(441,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(442,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(443,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(444,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(445,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(446,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(447,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(448,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(449,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(450,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(451,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(452,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(453,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(454,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(455,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(456,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(457,13,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(458,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(459,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(460,13,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(461,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(462,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(463,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(464,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(465,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(466,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(467,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(468,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(469,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(470,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(471,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(472,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(473,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(474,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(475,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(476,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(477,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(478,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(479,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(480,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(481,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(482,13,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(483,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(484,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(485,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(486,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(487,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(488,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(489,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(490,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(491,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(492,13,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(493,13,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(494,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(495,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(496,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(497,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(498,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(499,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(500,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(501,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(502,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(503,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(504,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(505,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(506,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(507,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(508,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(509,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(510,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(511,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(512,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(513,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(514,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(515,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(516,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(517,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(518,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(519,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(520,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(521,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(522,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(523,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(524,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(525,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(526,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(527,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(528,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(529,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(530,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(531,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(532,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(533,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(534,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(535,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(536,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(537,14,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(538,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(539,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(540,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(541,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(542,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(543,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(544,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(545,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(546,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(547,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(548,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(549,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(550,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(551,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(552,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(553,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(554,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(555,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(556,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(557,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(558,15,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(559,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(560,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(561,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(562,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(563,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(564,15,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(565,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(566,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(567,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.731058579,0.268941421]');
INSERT INTO "perturbations" VALUES(568,15,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(569,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(570,16,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(571,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(572,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(573,16,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(574,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(575,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(576,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(577,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(578,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(579,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(580,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(581,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(582,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(583,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(584,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(585,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(586,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(587,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(588,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(589,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(590,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(591,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(592,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(593,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(594,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(595,16,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(596,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(597,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(598,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(599,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(600,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(601,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(602,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(603,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(604,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(605,16,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[0.993307149,0.00669285092]');
INSERT INTO "perturbations" VALUES(606,16,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(607,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(608,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(609,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(610,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(611,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(612,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(613,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(614,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(615,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(616,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(617,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.999876605,0.000123394576]');
INSERT INTO "perturbations" VALUES(618,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(619,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(620,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(621,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(622,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(623,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(624,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(625,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(626,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(627,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(628,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(629,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(630,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(631,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(632,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(633,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(634,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(635,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(636,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(637,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(638,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(639,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(640,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(641,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(642,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(643,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(644,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(645,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(646,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(647,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(648,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(649,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(650,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(651,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(652,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(653,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(654,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(655,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(656,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(657,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(658,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(659,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(660,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(661,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(662,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(663,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(664,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(665,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(666,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(667,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(668,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(669,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(670,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(671,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(672,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(673,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(674,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(675,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(676,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(677,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(678,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(679,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(680,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(681,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(682,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(683,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(684,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(685,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(686,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(687,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(688,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(689,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(690,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(691,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(692,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(693,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(694,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(695,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(696,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(697,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(698,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(699,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(700,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(701,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(702,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(703,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(704,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(705,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(706,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(707,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(708,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(709,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(710,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(711,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(712,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(713,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(714,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(715,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(716,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(717,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(718,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(719,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(720,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(721,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(722,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(723,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(724,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(725,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(726,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(727,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(728,19,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(729,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(730,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(731,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(732,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(733,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(734,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(735,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(736,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(737,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(738,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(739,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(740,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(741,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(742,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(743,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(744,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(745,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(746,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(747,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(748,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(749,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(750,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(751,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(752,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(753,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(754,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(755,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(756,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(757,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(758,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(759,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(760,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(761,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(762,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(763,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(764,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(765,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(766,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(767,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(768,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(769,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(770,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(771,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(772,20,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(773,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(774,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(775,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(776,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(777,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(778,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(779,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(780,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(781,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(782,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(783,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(784,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(785,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(786,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(787,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(788,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(789,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(790,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(791,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(792,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(793,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(794,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(795,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(796,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(797,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(798,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(799,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(800,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(801,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(802,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(803,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(804,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(805,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(806,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(807,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(808,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(809,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(810,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(811,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(812,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(813,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(814,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(815,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(816,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(817,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(818,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(819,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(820,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(821,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(822,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(823,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(824,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(825,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(826,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(827,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(828,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(829,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(830,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(831,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(832,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(833,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(834,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(835,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(836,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(837,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(838,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(839,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(840,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(841,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(842,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(843,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(844,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(845,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(846,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(847,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(848,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(849,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(850,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(851,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(852,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(853,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(854,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(855,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(856,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(857,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(858,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(859,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(860,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(861,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.98201379,0.01798621]');
INSERT INTO "perturbations" VALUES(862,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[0.5,0.5]');
INSERT INTO "perturbations" VALUES(863,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(864,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(865,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(866,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(867,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(868,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(869,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(870,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(871,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(872,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(873,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(874,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(875,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(876,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(877,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(878,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(879,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(880,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(881,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(882,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(883,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(884,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(885,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(886,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(887,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(888,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(889,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(890,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(891,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(892,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(893,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(894,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(895,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(896,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(897,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(898,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(899,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(900,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(901,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(902,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(903,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(904,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(905,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(906,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(907,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(908,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(909,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(910,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(911,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(912,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(913,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(914,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(915,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(916,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(917,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(918,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(919,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(920,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(921,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(922,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(923,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(924,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(925,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(926,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(927,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(928,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(929,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(930,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(931,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(932,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(933,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(934,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(935,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(936,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[0.5,0.5]');
INSERT INTO "perturbations" VALUES(937,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(938,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(939,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,0.98201379]');
INSERT INTO "perturbations" VALUES(940,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[0.5,0.5]');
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
INSERT INTO "quotations" VALUES(5,6,16);
INSERT INTO "quotations" VALUES(5,7,17);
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
INSERT INTO "reports" VALUES(5,'/tmp/tmpnj4axjkv/reports/audit-2027-01-04-run-1-signed.pdf','pdf','fbffa418594a6d7acc67771c1f61881a75960af9790c8c5d3345358eca4b7207',4,'7cbc2a17395510463ea6144500751e2b98df407cbe1e7864a65ed939db213c05');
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
INSERT INTO "runs" VALUES(1,'audit','audit','complete','2027-01-04 14:02:49.252543','2027-01-04 14:02:49.770126',NULL,NULL,'2026-06-11 00:00:00',0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmpnj4axjkv/reports","source":{"path":"/tmp/tmpnj4axjkv/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpnj4axjkv","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpnj4axjkv","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":200,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',NULL,NULL,'/tmp/tmpnj4axjkv/log.jsonl',40,1,0,'2026-06-01 00:00:00','2026-06-10 18:00:00',NULL,NULL);
INSERT INTO "runs" VALUES(2,'audit','audit','complete','2027-01-04 14:02:49.884086','2027-01-04 14:02:50.408967',NULL,'2026-06-11 00:00:00',NULL,0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmpnj4axjkv/reports","source":{"path":"/tmp/tmpnj4axjkv/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpnj4axjkv","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpnj4axjkv","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":200,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',1,NULL,'/tmp/tmpnj4axjkv/log.jsonl',40,0,0,'2026-06-11 00:00:00','2026-06-20 18:00:00','36d7fa9c32d8f9e6ed5365c169f3dea68e8abd3d1700fbb9272f0a8eeee36cda','85450587ecd9ca527797a252af92018d0000000000000028');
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
INSERT INTO "seals" VALUES('case_studies',1,1,X'EA1095A2F1FC91BD',X'D99D88E5D8FFB327D1780AE93C0DA645B067A7E64DB0515D3EEEC28F533732C7',NULL);
INSERT INTO "seals" VALUES('case_studies',2,2,X'B1E2FEAD1F730C4C',X'375AA94F450CBFC1CC4914719FC4CEF86C044E225E8EF79D634B43727E871DEE',X'7E17CD7620B5C90A5C428C18772143AE');
INSERT INTO "seals" VALUES('examples',1,1,X'9981D5A162F7DFD7',X'CF27F2948BE3869010DAC8666BE86E8704667526D4F6B5806ACA86D4A173EB6C',NULL);
INSERT INTO "seals" VALUES('examples',2,1,X'7574CBD812FD3A3D',X'9E193C3FC27D6B6155C5D6C55C4C335E739856AF6264CB67ABBB70D641DA8561',X'44A377B54C2E22091EA5382793C822C2');
INSERT INTO "seals" VALUES('examples',3,1,X'5E2F186ED0F17CB6',X'DD4331715F637EB130EF3A4115FE515E984A207EC1DCAD1C6D7780F5B7005C4B',X'8B190A6FDAE792E683F40C1472E5D80F');
INSERT INTO "seals" VALUES('examples',4,1,X'F55549157ABDD642',X'7A22DF686B544C48DCEE34FD7D42B899EA1CDD7BC37DE06CE267FEE36243BA14',NULL);
INSERT INTO "seals" VALUES('examples',5,1,X'A7F10FE556F46BF3',X'BD94DEE59ABCFA1CBA58195A40EB2E2C060BD2839182B8DD8AEFBC6F36108327',X'6CB6B82B58D1933FD3DBE76BCE590382');
INSERT INTO "seals" VALUES('examples',6,1,X'EE4192352C15A156',X'99602EB6343D630DECDA316CAAF16A4FCA00D740FB7D35F25EC343851D1891C6',X'AD949E68067574114588CC4A4383E6F5');
INSERT INTO "seals" VALUES('examples',7,2,X'27B00DD12B7BD1F6',X'39A5E5F8495E543C95C6E77BF2170BA2935FC55CF853FE20BA334E3DC0079054',X'134FA0A31FE926BC003D99D676CD5B14');
INSERT INTO "seals" VALUES('examples',8,2,X'371C2FA890D05F06',X'AADE74EFC9F69C1F87A7191809BAF5FFD2696B80E77B3B7C87C407B6A92E3526',X'F8D82CC2232B40D2681FEF20F436986D');
INSERT INTO "seals" VALUES('examples',9,2,X'20446B39E900324A',X'B9301FC2D8824256CA9E8A13E7BA9267FF26E581932E4AE4CB99465A234E8851',X'6DA0D30706473A66FA796C4367515081');
INSERT INTO "seals" VALUES('examples',10,2,X'42F3B463998AE411',X'DA44996F37CFC7B5CC2DF950AA492ED3446A117BB692BF4D9192B8279F827595',X'E64FD2A1110B14DDA3BCC09E9F6E3B33');
INSERT INTO "seals" VALUES('findings',1,1,X'B064FC8F16D3EF1D',X'148AC7628056DB690A2D74F51ED81EF72805E86A5D949FD70B086FAA133A743B',X'B1F85BF6E5ADB18CB81E98DAD7575635');
INSERT INTO "seals" VALUES('findings',2,1,X'8DA1B316B80DC405',X'5877621836AEDE6C2C259D1B45EDF8278F32F25A2919DAFD8511D8020756C2A3',X'2C754FA87A155610FD95A3D7A0A415AB');
INSERT INTO "seals" VALUES('findings',3,1,X'AAF2710DCE6003EB',X'9FF900E8C1F512F3D22760F57AC8458D02A1C98095580503CD1B99C04956DA88',X'CD08F9263DCAF10EC0397B917586E60E');
INSERT INTO "seals" VALUES('findings',4,1,X'2C97DE23E92F086C',X'3CFD73276688D78EA6B598B29FD31A34F458FDD9F9AD9F3AEE3862312D9AE989',X'A269C5E9F001399B87BB180C178E3470');
INSERT INTO "seals" VALUES('findings',5,1,X'4EAE6F2AC8F68AA7',X'7BE48583C63080DE2C628CBA8D23728648DB2DCCEDC4B312B8B63805F8020FDF',X'67D19879328D844969F61A4DF30EA015');
INSERT INTO "seals" VALUES('findings',6,1,X'6DB4EE12F491F048',X'6B8460111A806D390560763B7B7CA6E4AE091F61B38F74610817261DCD7ECD25',X'FFA964DB552A82C28B000FD7243645BD');
INSERT INTO "seals" VALUES('findings',7,1,X'D9A793EF3CC1CFEA',X'A67899B5A449E59BC7AB3FDCC805FB11969FF85271B66EEA45DB1C2A9CA7C5E7',X'B1AB4359F01139E594B1B3946C09DB24');
INSERT INTO "seals" VALUES('findings',8,1,X'5404692F03FDB681',X'EF57F1BA8D20D9F0A4C6E2EB4889DD07B8B7A68349E821E30B9ECA54827524B0',X'94C84600824D5FD6228B85AAD3B3711C');
INSERT INTO "seals" VALUES('findings',9,1,X'BA84102718A2901A',X'081B752CEC6A857B651F10ACC32F3A5BD803A4243E31B44C3009ACC65C3E55D2',X'525CD57FEEB8C14E9073E01796737FD2');
INSERT INTO "seals" VALUES('findings',10,1,X'08E9403CA360BFEE',X'ECCAB7B4863B8FC87181F10A7275ED99B93E2648559F36C6B573C3684D7E8DD2',X'AA5B37371F0A3D930FF3CFFA40BE047C');
INSERT INTO "seals" VALUES('findings',11,2,X'E34B925627675EDF',X'B6A9EBB5D74C89CD3E3B3C6C301EE259DD2D02246EC2CDA56C6F4860EAE5DF40',X'70ACA68A4D9DAD6187F01BE1745B9274');
INSERT INTO "seals" VALUES('findings',12,2,X'4AC8D29FC860177C',X'781FCE6D275DCA6A0AB401F4BE7F1569AF086871AA940BAE39E2BF41779060BD',X'E24E81545B1D37AE72D79A4224514C04');
INSERT INTO "seals" VALUES('findings',13,2,X'CE69996AF1EAAD5A',X'F63838F2E0E88A6AC15329CFD061992E5E3B71D90BEA20C249BBF1D7DE8ADFD4',X'B3D801279CFD05A47D22568EF699D126');
INSERT INTO "seals" VALUES('findings',14,2,X'B563FCDF363ACD78',X'DFBAD13B41E3FA5745A8E773BF22399ADCF606C55C405C949506631DE3676760',X'5387B6303EFFB8752B00DEF6C0D1C3D2');
INSERT INTO "seals" VALUES('findings',15,2,X'D710E42BB383350F',X'D61A68525D28BEA00028A2EE2CB529FADCAE999EB7473303708139D207E7182A',X'B129292283CC57581B94B056F07F833C');
INSERT INTO "seals" VALUES('findings',16,2,X'2DC74FA6CBC1791D',X'72843EFD031499D23EE1880DAB1E8AC541B8684016EC77809DE377B2CDFE91A0',X'ECAB5685F836E588F7704B1EBC3C7A65');
INSERT INTO "seals" VALUES('findings',17,2,X'63584EF9FA0E777F',X'1CF9E23DC75FB9C8018CDCE5B82D5CC7B542529EC84F5BCB7B2B7931577B3E46',X'DA708DAD67FDD41EA882A282FAB6FF1F');
INSERT INTO "seals" VALUES('findings',18,2,X'5161FEB22B7F2FD0',X'9751666677B6D09C38A4E2BF9C7D06ACCC352A1342A5FB0EA9AA768C9539E9CC',X'D9D2D1DF46F90C5D2FA5EB363CEAA8B6');
INSERT INTO "seals" VALUES('findings',19,2,X'6E1D6090F96DCE71',X'E8CAD536F1A8F85B4A9D7031A369E5CC7CB1B8A3D8963E6C47DAB6878050E181',X'22B5F41AFC578A98AB5A1F99BE76FEBB');
INSERT INTO "seals" VALUES('findings',20,2,X'6063DEFF632EB5EE',X'6C7568DB5A4E1CB3157ABA21F9AEB894FFE2D56FB7C4ED671DC0A4245B7A73D6',X'F77495A4BBCE5C6F0E702E2AEC3D2010');
INSERT INTO "seals" VALUES('findings',21,2,X'B32E21B31D280BC9',X'9010B04634598107F504186746DD143B35A296B63AF250C544CD40E18E0DB94D',X'3421243146BF98571E46C2242C4F60B6');
INSERT INTO "seals" VALUES('findings',22,2,X'FDAC500786CE3122',X'E4AAB7B1D315127FD0A92BA9C405410AA39D478183337FC51036FF4085D5C579',X'7EFCED4D92A23AA1DE699E1D14B19685');
INSERT INTO "seals" VALUES('findings',23,2,X'527C46A16ACD450A',X'C38FBB1F6FAA2D84B60E9E282F4924B2BCB660558526C7E23BAE1B310023967F',X'3464F9616ACFD14F01B41084A5728DA3');
INSERT INTO "seals" VALUES('inputs',1,1,X'AC4370D725A281C8',X'BDA03AB359A8F4F0F18B210434A026CCC3E2122042B46D712354A1222002E945',NULL);
INSERT INTO "seals" VALUES('inputs',2,1,X'4DEBE8E06C61C62B',X'3C758039D3F9CA34E8661C158712FC9BD46BFBD6C830552E0F19BCF42F0E0683',X'9D1C4A12B23ADC8FC55491F80637DB3A');
INSERT INTO "seals" VALUES('inputs',3,1,X'B6D083ACA34CE664',X'23459D42AF2AECF401332B2BF3AE634D1AFE6F255AB81AE22B116748992E5271',X'1FDB2B81CEF4C68D5D02A300DC85D6FB');
INSERT INTO "seals" VALUES('inputs',4,1,X'EEBBE2970A7632FA',X'692A682E3BC8EC1DB3B620410FD8A0F7C6EE19EBE214AC0307FD3A598EF755D9',X'088CAF2925F6177234E994C6FF3FC51F');
INSERT INTO "seals" VALUES('inputs',5,1,X'8D6348D20EF5826E',X'85D48F4BEBFC075472DACD7509D471784919D0FB1F9262C7C73CBE0295D5B662',X'FD6D30F5CD589B7988738E155E5E4204');
INSERT INTO "seals" VALUES('inputs',6,1,X'40298B5F5B715846',X'EEBACE0DCC592C6CF957C855C4BC4D61D2166AE3BEB85F5F473E147F1DB7F3F3',X'09A30847DA56F90A70C79CD6E01D7223');
INSERT INTO "seals" VALUES('inputs',7,1,X'900EF79196D52851',X'537D70AFE0A0E22B3A4344108DBA65ABD231A59D96BAC9B194C27E65D9B4534B',X'D1D5C4BD0338917B7D8DFAC7C522FA01');
INSERT INTO "seals" VALUES('inputs',8,1,X'269B0F51F009C3E1',X'53EB4B1158B9EA16CD693FDAF142A372333E1D4C0791C4B0FDD2E7F4D3CBFF62',X'7DAB21E559FF77B5877DC33EB6C98B06');
INSERT INTO "seals" VALUES('inputs',9,1,X'8572E7222D6BAC3A',X'92CE329AA3AAAE7A9D1FC01114D57A93105D93C27EB573833669C050DDC2C698',X'19169BFD9E45CE36D787D51456E4D3F4');
INSERT INTO "seals" VALUES('inputs',10,1,X'C1D3054F99BC385D',X'41640ED4A1DE1DC50EA809653713B861AE31DDC1857974289AEFEC5B8736DF52',X'0B08D530299911DA9F3157842B94B21D');
INSERT INTO "seals" VALUES('inputs',11,1,X'DC5E5C03C2C2FCE5',X'99FBBA7E80626B37B3242F6B64F54C3497F031E8F4BBBE73C00D36A76B4E2127',X'4DB5F4B465C71A03CFFD4522A8ACFB3C');
INSERT INTO "seals" VALUES('inputs',12,1,X'4D9E96F961759B95',X'B751043244C72ECD1CC9CEBB2E1AAA2EB45834FFE4C3AEFB612F37123086718C',X'37D0C83F95E20936FD86B5F5D8847F89');
INSERT INTO "seals" VALUES('inputs',13,1,X'5F28B8AB10DE10D4',X'9C9404E2E8D5EE47217D5A3874A9A3F74C1D6302851D0D3961384D822E905D96',X'00E6FEA83545466090E61A46AF5E6841');
INSERT INTO "seals" VALUES('inputs',14,1,X'B8A2EE317FF772EE',X'E04CD6E8617A1470BA89D55B7183ED0D92D04292724FCC804D6A4EF426082618',X'4C6551DDC2125F442784CE52991B8BE8');
INSERT INTO "seals" VALUES('inputs',15,1,X'C457CE23DC071968',X'255D1F678CF87650ACCD872818454D8410C70A06FFF2070DC39B77DE1EFC08F8',X'3416F9FC0530FF5C9A819A7F09C97D3A');
INSERT INTO "seals" VALUES('inputs',16,1,X'E65BB185CF471D9C',X'BF171D8A61F6B847085D7B4C440B043E69BFF3CDA07F74A43200352F21315988',X'00839ED3CFA7F24386359245596C3F04');
INSERT INTO "seals" VALUES('inputs',17,1,X'91049B6548EC042A',X'8298D84C7DC5DB28CF401FDF9C94F87EC246BB54745E1AB6598AF6394804EC84',X'9054652055CD34AE934801947A5B4D0F');
INSERT INTO "seals" VALUES('inputs',18,1,X'EDCB864D7EA4080E',X'32340E0CF709E406D5907AB22BF3C56A046B82DD3316944D4BB32D4D3236242F',X'9E8E5EAA9AF514E6A22AE4B1DD53F203');
INSERT INTO "seals" VALUES('inputs',19,2,X'0EB00D574C00ACEA',X'DA492358E9C3DC8C39F7872E4D8B059CCDB12ECF20DCDD598BA2609885266064',X'D76D96BCF6C273919D197F550DE6FA2A');
INSERT INTO "seals" VALUES('inputs',20,2,X'9970D8C5C4304559',X'05DB381EC9E78700E3844073F1FBB26492451BB7A7C905805D7FDE0217A764BE',X'38142C497C1324BEB075FA1F45F8406B');
INSERT INTO "seals" VALUES('inputs',21,2,X'B22B9402BAEC2F45',X'0561E28F97AF3F359B5A89BBD526D045988D3BAA514EA12867140309264AC2FE',X'D57FFC2CA7104821656DF89EEC11BFA2');
INSERT INTO "seals" VALUES('inputs',22,2,X'14D8C08BFA6E7779',X'33D2049A5ECDFC69533B760D11656D7740AB4D6018EC752A1512B7C574289776',X'1A15DEE43850DED4DC3AC9F530BB2CDA');
INSERT INTO "seals" VALUES('inputs',23,2,X'9BAD001F414BF331',X'F8AF656A85B2D38A2D8CEBE26B7915EB5FEFB452AB1DBF4F2AC5A883BEF29F8C',X'0C985FB0D4C1794C972B7ACF4BA6A79D');
INSERT INTO "seals" VALUES('inputs',24,2,X'A8C5CB2C16F3DC75',X'4F733BDF39C770181D361D345FDEBC9AF1C5135E153B80DCE0D479C5A83A6DB8',X'68DE2C3AE0869091485FA60A43D06B6A');
INSERT INTO "seals" VALUES('inputs',25,2,X'26E958AD0F3066E7',X'D0B0D9BEAC23637D572FED5141F29F885A87A9EDEE0F315ACB9EB1EE27A6868D',X'E407B12B1D4DE3099683084618B79444');
INSERT INTO "seals" VALUES('inputs',26,2,X'F348D0716264CADC',X'998E032B1A1EF53148C3C4D92D429A06E83547733235E0E5545A27E5EE335871',X'BED7B4D65690527A3E0B613CA223D1FF');
INSERT INTO "seals" VALUES('inputs',27,2,X'E16F63FD24714AF0',X'4D9A6DFE1F3720AC7C1439136DC4FC2CEC45B4040356B032B6056E9A1C958042',X'60C683D97943D9D74B171D5CD9A27E74');
INSERT INTO "seals" VALUES('inputs',28,2,X'F52E1F10483B6E44',X'48B21AF91D85145E0A0F15564687CC7A39224662700C824B0A46E225C6BBADA4',X'D6DDD0E2009FE8EE94FEDE7C94B0F2A0');
INSERT INTO "seals" VALUES('inputs',29,2,X'763469B06A94234C',X'081372BE2C0EA9F6793BA8CA89D60D04DAFB3311516CC8C2324F4F5BA4A97FFA',X'B66B38D725AC8F929C2F74C567EDF972');
INSERT INTO "seals" VALUES('inputs',30,2,X'71D6FD6EF274934E',X'37D38E5031A46D608E091AF2072F152151FB80A6D0280845591E422FBA0AD14C',X'983EC055B10C16F497F107B573E24C90');
INSERT INTO "seals" VALUES('inputs',31,2,X'767C4D3BDA047E74',X'702C8CC6CC1798A6AB62195D4CB4E2207ED20AB492527C6EB48404A1CA806A78',X'60B8A3491EA2EBF64E32DEEE2DEB900A');
INSERT INTO "seals" VALUES('inputs',32,2,X'D817BF41F58140F3',X'695D2BE9809DA9BEDAA33ADE1360401FF6E03FAC260E5698F16B147E8475EDE6',X'EB510B0B6EDFE0C9CCCDE49985EDFCEF');
INSERT INTO "seals" VALUES('inputs',33,2,X'42FC1EA08234BE6F',X'F0E4F2DBBEA1E70C7984DE542A4FBBBDE4CD6F6303FD30263726255518C20F1F',X'1B3D8CCFF4A2415777A3B29C5A55BA52');
INSERT INTO "seals" VALUES('inputs',34,2,X'96517FD004341E54',X'119B9AB8C2FAD99B9616CC140C9DECFFD32684F543088526C07D9180A36AC508',X'7008B9C431D9C728B606C63567C28B08');
INSERT INTO "seals" VALUES('runs',1,1,X'E1E8B6C35771DAAC',X'BD9F0C6F3AF48D11035588AEFBF34EE4E07A541C20F6B4CCD95B647A44899AB5',NULL);
INSERT INTO "seals" VALUES('runs',2,2,X'C01A19705F471A16',X'AB6342BFF2704AE7B4850FA0EB40FAF747322B5A1DE5E7A0C02DB2FEF487AFF6',X'A0D9C8A64BC03F734E5B7194274FD201');
INSERT INTO "seals" VALUES('swap_terms',1,1,X'E61B9F584DBE2774',X'4BCDA1FF2220A580A4DBAE5D8653468131DD769E4FBDA0156123378A81DB4ADF',X'9D98F250CE411D0C6907F7F622673CEF');
INSERT INTO "seals" VALUES('swap_terms',2,1,X'AF1A1FC110B6094C',X'3B119AA90F768C676C2A291B212ABE7BA7E2173A8FDA5E8708F6D05217C7BE20',X'0D46080F5ECCAF1DF541848FA74B8740');
INSERT INTO "seals" VALUES('swap_terms',3,1,X'51AD5C36F38FC1F1',X'0FE1EF3D69EDF8FFF60005B639837F1FDF4F3D77A31F0D262488C293784C4215',X'F3C3ACD9ACC97EEDDB5E1257D1982DAE');
INSERT INTO "seals" VALUES('swap_terms',4,1,X'0902273898C615B9',X'E25748EBA7BE8A96F9C095A1A28E56E2A20C19FC599AF268F7F0F8F6F759595C',X'961EA7B9134B3B9EBC29100556C4FCEB');
INSERT INTO "seals" VALUES('swap_terms',5,2,X'19DB7D2D989A95D4',X'7AFFFA589210F0F94EC479F67F69DD420B55DEA74D78C10DC7FA5CC3576478D0',X'514B0BC6323351331C2CC63B6F7CA313');
INSERT INTO "seals" VALUES('swap_terms',6,2,X'553EBF728DC0653D',X'32EBF4ADD4CB6BD26F4499322BEB58A8D25AB13EC9B9F120382F781C415ECAA3',X'19E33381AADB03DA48B57AAA7E24019D');
INSERT INTO "seals" VALUES('swap_terms',7,2,X'B777B15E5130D772',X'142B7424832BC67A3EE47A71DD2BD53768339C182FD3720C5FA4FC0BF3BBC77B',X'D3F72ED77D4224D213C6099D016500FE');
INSERT INTO "seals" VALUES('swap_terms',8,2,X'6CA4CC0830388718',X'47BECF9E75A0C46DDFDCF82A63180167C54171EED7F1E882EBEBD012296FAC61',X'B21A45337D8A59CD20ED928AE3563978');
INSERT INTO "seals" VALUES('term_scores',1,1,X'787D332189B6B7E2',X'C4CD61F2C2A162DF2BA09CFCD783248586F4948936E3B7AE5F96424B8C566F64',X'E7C89A060A06A5F627C1A395E556465D');
INSERT INTO "seals" VALUES('term_scores',2,1,X'330EE6A8C35FB867',X'31326148C79D7AAA00EBA0B51203124C69A193BBB6330AD28539F898FFAB0881',X'FBA04071F74CA56136B08236F807F2E6');
INSERT INTO "seals" VALUES('term_scores',3,1,X'046EA7246C2933C1',X'A0A5801AFD608283BF205D5BDD2A980862F4D1CD10FCB1660091A6B111FCF539',X'D5990874D32CE0EC1B8E144EE59AD9C2');
INSERT INTO "seals" VALUES('term_scores',4,1,X'ED0C94BAEFBB0879',X'CB9D6AF401F2F42091156724E03CD0E785AF583194FDDFF0844888A46C2A9C6F',X'3CB9EA6A79C44D70E7557D639AEFE03A');
INSERT INTO "seals" VALUES('term_scores',5,1,X'A89E63BB4B3BCA37',X'552FE3940E4D3838BC721EAF56C14E05F0912AED9BB2DDC555976947227CEA92',X'E8F2BB711F6694287754B18F7BCCA72D');
INSERT INTO "seals" VALUES('term_scores',6,1,X'D2C8D3BC57CCA25C',X'4EA85A087ADEF7A4B58CCDF3C41BAB688FE604E842E51180D86794DEF581A914',X'4380415627B43045316CD972AD0AC4E2');
INSERT INTO "seals" VALUES('term_scores',7,1,X'2F0FED2FC4957E0B',X'8161C081241DB630296516D0BB16B8257340932A63EA109A9C08D6B785CDF158',X'81ADA0406383A17EDABBE2A97D11EB66');
INSERT INTO "seals" VALUES('term_scores',8,1,X'22EE3898527C0E30',X'0D998652438BBB18E9BF984BF597AFF76EED96F304DA9FDE5D9B19C2F0D47025',X'21E9325C0AD771E88835C11C54FD52AE');
INSERT INTO "seals" VALUES('term_scores',9,1,X'7E2FFEBF9B7AAE73',X'7B313201724350030BE3E5FC0B09E6BB2B381D841FF72F2BBBF3A374038A55AF',X'698EA8995CE4D5602C4BDC12DF52A141');
INSERT INTO "seals" VALUES('term_scores',10,1,X'F468162F28C2B277',X'4991095FFDC263E825AF5F6727D78098EF2FD8C6819707277696457467C1F2E1',NULL);
INSERT INTO "seals" VALUES('term_scores',11,1,X'4410842C81A082CC',X'678BFEF27BA002C78D3CCE4ADD5719C304210CEFA12313C7BED09B97BB803E62',X'0E84155582B3809E67D89F4BD0C3F655');
INSERT INTO "seals" VALUES('term_scores',12,1,X'CC2CD1D23C86FAC5',X'010DCC1BD5D4802F78729356B5FB74CBB81B711B89477F0BA6E1925E51A2E150',X'D50A5A87C851363A8E917F7088F8B3EF');
INSERT INTO "seals" VALUES('term_scores',13,1,X'590225BEB53F643C',X'FDD47DB76922C5F8B7E71BC654B0A9B84FA8ED8DAA16FEAD8CC467C7009BA19C',X'5FAB10DABADB1081D51C9BDBACF5D66F');
INSERT INTO "seals" VALUES('term_scores',14,1,X'49AC843EE00D1800',X'817AF8AD4AC36A84F8034AD7D65FD9AD461B3B913B8458585641CA69CC044B1C',NULL);
INSERT INTO "seals" VALUES('term_scores',15,2,X'39EC5446CF07D438',X'AF925B95F10B6C71627CEB9F8EDD1E7DAC494D84E5D94132BAD3ED5ED28E2ACB',X'D9DD29C1BA7C574B136374E737B7F46B');
INSERT INTO "seals" VALUES('term_scores',16,2,X'967B835936A15DE2',X'E254E3EE14AD173CBDEBF356A7EEAD2BD23F8B9BBCD1B68EB9F410E4B572CC3D',X'305704D05AD7D5DCAD9C59196730E81E');
INSERT INTO "seals" VALUES('term_scores',17,2,X'3A6B249DD6B22619',X'3CEA6D9D02620A1F85382037897CF34888B9CF3204019B17E561AF14265563CD',X'76860938BA00947676C3B636C14242B7');
INSERT INTO "seals" VALUES('term_scores',18,2,X'652EB9B56B741BC5',X'6D4F67B71611585C516B693E67CB2A729A107975AE16398BC8D7FCD7C13EE9AE',X'DB7E892DF3365AC96BD782674D4C8955');
INSERT INTO "seals" VALUES('term_scores',19,2,X'53B55275906C7AAA',X'4C7F7EBCA713791A4A28EEBA88D9594F4EF573F9F5F1972EBD7B5E61D9D9519E',X'975F80C6C4E0590A97B16B06F406DFA1');
INSERT INTO "seals" VALUES('term_scores',20,2,X'65B7626B4E0A09A1',X'0B611E374288EE1D113733D791B67052389EF8C24C6BD57A529DA020639496C4',X'9F01C163DA2A5DD59B1632DBA17992A4');
INSERT INTO "seals" VALUES('term_scores',21,2,X'E99234D9D3FDFEE2',X'522D3E2BEFB67E296BF4B5A6C632F53E7732AFF771CA9307E50658E60107872A',X'EBA641C440B873B6F3A76DE62BF1F9DA');
INSERT INTO "seals" VALUES('term_scores',22,2,X'323A65761C945775',X'CD727B3FF7583A3FD1BDAE2CDD86D2F1E170527DEF16127568CF84693A4F109D',X'90784CA23014FA39B6244E7340D1E9D5');
INSERT INTO "seals" VALUES('term_scores',23,2,X'909E217058D88F25',X'B3F1C50B247676B4E9B52C98C31CADFF2DE79E9D88C55D2550C1254A153DB228',X'EA72B724903E25A11934E23FA075F9A3');
INSERT INTO "seals" VALUES('term_scores',24,2,X'47D3D598FCBA09AE',X'27784D9CA29EA584D85DEDD61965AB9E2CF0FFA2AD13D5A89F89DB8D856E2D45',X'89B27A27B69D7B69618FF3362DBB7BBC');
INSERT INTO "seals" VALUES('term_scores',25,2,X'6538B7C9ACC31EAC',X'2D42957561B76BBC41E32D331EA5289C17719D9F8FA74BF1FC8F2962A8968DA9',X'FB7ED70EB50E912B14A6B9F4CCBEF637');
INSERT INTO "seals" VALUES('term_scores',26,2,X'D71D435C149B7E90',X'4713355CF54C0C3A9DFB60EAB2EEE0DE60519190775AB8A3957C57437F6B0197',X'D56F5BFF60DEEBF9B788765B2EE41332');
INSERT INTO "seals" VALUES('term_scores',27,2,X'75BD2B4855F8E7E3',X'21E2FCBF34FC3381F3115D2719C77D2C9D1A180BDB26DE0B063992570C71DF9A',X'B373E36F7CD5540645F2C5BF9F6CC2B4');
INSERT INTO "seals" VALUES('term_scores',28,2,X'ADE15392126A0637',X'DDCBAD9E5CCF9F333E9D8CC2C3DF01D063879F6530608B75967BBF2EE1FA1872',X'FC9B04EEF9F7F1EE901C033973FAEBC9');
INSERT INTO "seals" VALUES('term_scores',29,2,X'3CC1ED38ECA449A1',X'54A754C98C1980E67673150F57D2200E479C3DFBFF6CE3198AC3CD7DCE05FD1A',X'1890F54945082855C7795C85EEFE0F94');
INSERT INTO "seals" VALUES('term_scores',30,2,X'7DB4B3DE2D4C8108',X'98F7E64D580C1751930757071C9CDF19F5001E726A3387E3BFFD313FE1AB5668',X'A251470FFBDB2422C355ABBF32DB68C4');
INSERT INTO "seals" VALUES('term_scores',31,2,X'51C7A36CE8217E55',X'7819B25BEDC399BD01182BEF1C61C374AB44D2602E0A7B315BA698BACEB5E4C1',X'F82970C22BD5F95168085DD21A601328');
INSERT INTO "seals" VALUES('term_scores',32,2,X'BCC1256409B761F4',X'D131E68F06A0777646F5F36895E3C943951DC4F9256A990E1043BFB4BF4F3A06',X'560EA8A3931100F3672F757DF1EB44FA');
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
INSERT INTO "segments" VALUES(10,0,'channel','app');
INSERT INTO "segments" VALUES(11,0,'channel','app');
INSERT INTO "segments" VALUES(12,0,'channel','web');
INSERT INTO "segments" VALUES(13,0,'channel','web');
INSERT INTO "segments" VALUES(14,0,'channel','app');
INSERT INTO "segments" VALUES(15,0,'channel','app');
INSERT INTO "segments" VALUES(16,0,'channel','app');
INSERT INTO "segments" VALUES(17,0,'channel','web');
INSERT INTO "segments" VALUES(18,0,'channel','app');
INSERT INTO "segments" VALUES(19,0,'channel','app');
INSERT INTO "segments" VALUES(20,0,'channel','app');
INSERT INTO "segments" VALUES(21,0,'channel','web');
INSERT INTO "segments" VALUES(22,0,'channel','app');
INSERT INTO "segments" VALUES(23,0,'channel','app');
INSERT INTO "segments" VALUES(24,0,'channel','app');
INSERT INTO "segments" VALUES(25,0,'channel','web');
INSERT INTO "segments" VALUES(26,0,'channel','web');
INSERT INTO "segments" VALUES(27,0,'channel','web');
INSERT INTO "segments" VALUES(28,0,'channel','web');
INSERT INTO "segments" VALUES(29,0,'channel','app');
INSERT INTO "segments" VALUES(30,0,'channel','app');
INSERT INTO "segments" VALUES(31,0,'channel','web');
INSERT INTO "segments" VALUES(32,0,'channel','app');
INSERT INTO "segments" VALUES(33,0,'channel','app');
INSERT INTO "segments" VALUES(34,0,'channel','web');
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
INSERT INTO "swaps" VALUES(8,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(8,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(9,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(10,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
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
INSERT INTO "swaps" VALUES(14,0,'v2',1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(14,1,'v2',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,2,'v2',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,3,'v2',1,2,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,4,'v1',1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,5,'v1',1,3,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,6,'v1',1,4,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,7,'v1',1,2,'[0.9820137900379085,0.01798620996209156]');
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
INSERT INTO "swaps" VALUES(17,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(17,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,0,'v2',1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(18,1,'v2',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,2,'v2',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,3,'v2',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,4,'v1',1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,5,'v1',1,3,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,6,'v1',1,4,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,7,'v1',1,2,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(19,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(19,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(23,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(25,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(25,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(26,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(27,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(27,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(28,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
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
INSERT INTO "swaps" VALUES(33,0,'v2',5,5,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(33,1,'v2',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,2,'v2',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,3,'v2',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,4,'v1',5,5,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,5,'v1',5,7,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,6,'v1',5,8,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,7,'v1',5,6,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(34,0,'v2',5,5,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(34,1,'v2',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,2,'v2',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,3,'v2',5,6,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,4,'v1',5,5,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,5,'v1',5,7,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,6,'v1',5,8,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,7,'v1',5,6,'[0.9820137900379085,0.01798620996209156]');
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
INSERT INTO "tombstones" VALUES(6,0,710571805);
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
        r.libraries,
        CASE WHEN (SELECT i.is_image FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' LIMIT 1)
            THEN 'image' ELSE 'text' END AS modality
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
    SELECT i.run_id, i.input_id, i.prediction_id, o.model_version, l.label, json_extract(o.probabilities, '$[' || l.output || ']') * 1.0 AS probability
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
        e.probability AS p_original, p.p_perturbed, COALESCE(p.label_after, e.label) AS label_after,
        p.npir, p.fis,
        p.feature_id = e.best_feature_id AS is_best, p.is_leading, i.prediction_id, o.model_version, e.label
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbation_probabilities AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, l.label, json_extract(p.probabilities, '$[' || l.output || ']') * 1.0 AS probability
    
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
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1) || '0') - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_best_words AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, o.model_version, e.label, p.feature_id, p.method,
        p.npir, p.word_count, w.position, w.word, w.lemma
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN perturbations p ON p.feature_id = e.best_feature_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1) || '0') - 48) >> (w.position % 6)) & 1) = 1;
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
            SELECT 1 FROM findings b
            WHERE b.run_id = r.previous_run_id AND b.status = 'confirmed' AND b.kind = f.kind AND b.measure = f.measure AND b.subject = f.subject
        AND COALESCE(b.label, '') = COALESCE(f.label, '')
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
    WHERE f.status = 'confirmed';
CREATE VIEW v_examples AS 
    SELECT x.run_id, x.finding_id, i.prediction_id, COALESCE(x.text_before, i.text) AS text_before,
        COALESCE(x.text_after, i.text) AS text_after, x.label_before, x.label_after, x.p_before, x.p_after
    FROM examples x JOIN inputs i ON i.input_id = x.input_id
    WHERE NOT EXISTS (
        SELECT 1 FROM erased_rows d WHERE d.table_name = 'examples' AND d.row_id = x.example_id
    );
CREATE VIEW v_swaps AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') * 1.0 AS probability
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version WHERE l.is_bias_tested;
CREATE VIEW v_swap_probabilities AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') * 1.0 AS probability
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
