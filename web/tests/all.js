import "./anything.test";
import "./network.test";
import "./panels.test";
